export type { ModelRequest, WireMessage } from './request.ts'
export { type ModelOptions, type Script, type ScriptedModel, startModel } from './server.ts'
export type { ScriptedCall, ScriptedReply } from './stream.ts'
