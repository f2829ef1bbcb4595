/** What a person is told of a race. */
export const RACE_PHRASES = {
  'pass.leads': 'the lead works alone until it would change something',
  'pass.attempt': 'it is one attempt of a race',
  'pass.winner': 'the winner of the race goes on alone',

  'race.unavailable': 'There is no race, because {why}. The turn runs in adaptive.',
  'race.noHost': 'the agent runs its own tools, where TriSoul cannot give it a view',
  'race.noCheckpoints': 'checkpoints are off, and a winner could not be undone',
  'race.noFeature': 'this DSH lacks something that attempts need ({name})',
  'race.clash': 'You and the winner both changed {path}. Your version stays, and the other is in {other}.',
  'race.unsaved': 'No checkpoint can hold {path}, so it stays, and the version of the winner is in {other}.',
  'race.finishedLate': "The landing of a race's winner was cut short, and is finished now.",
  'race.spared': 'The winner removed or replaced {path}, and it stays: you changed it, or no checkpoint could hold it.',
  'race.commitsKept': "You committed or switched branch during the race, so the winner's commits are on {branch}.",
  'race.partLanded': "A part of the winner's work could not be landed: {reason}",

  'need.approval': 'an approval',
  'need.tool': 'the tool {name}',
  'need.network': 'the network',
  'need.host': 'the network ({host})',
  'need.disk': 'to write outside the workspace',
}
