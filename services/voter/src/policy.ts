// What the gateway must decide or say for this service, in the host's own process. All of it is pure.
export { readBallot } from './ballot.ts'
export * from './finishing.ts'
export { deadEndsNote, evidenceNote, failedCheckNote, tipsNote } from './prompts.ts'
export * from './race.ts'
export * from './race-prompts.ts'
export * from './returns.ts'
export { MAX_CHECK_MS, triableIn, whyNoCheck } from './trials.ts'
