/** What a person is told of a race. */
export const RACE_PHRASES = {
  'pass.leads': 'the lead works alone until it would change something',
  'pass.attempt': 'it is one attempt of a race',
  'pass.winner': 'the winner of the race goes on alone',

  'race.unavailable': 'There is no race, because {why}. The turn runs in adaptive.',
  'race.noHost': 'the agent runs its own tools, where TriSoul cannot give it a view',
  'race.noCheckpoints': 'checkpoints are off, and a winner could not be undone',
  'race.noFeature': 'this DSH lacks something that attempts need ({name})',
  'race.noView': 'this machine gives no view of the workspace ({reason})',
  'race.overBudget': 'the conversation has spent its budget',
  'race.clash': 'You and the winner both changed {path}. Your version stays, and the other is in {other}.',
  'race.notLanded': 'The winner could not be landed: {reason}',

  'need.approval': 'an approval',
  'need.tool': 'the tool {name}',
  'need.network': 'the network',
  'need.host': 'the network ({host})',
  'need.disk': 'to write outside the workspace',
}
