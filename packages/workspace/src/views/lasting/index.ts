export type { Work } from '../view.ts'
export { whyNoLastingView } from './obstacles.ts'
export { openLastingView } from './open.ts'
export type { Joining, LastingOptions, LastingView } from './view.ts'
