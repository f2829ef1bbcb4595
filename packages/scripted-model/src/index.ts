export { misfitIn } from './formats/anthropic.ts'
export type { ScriptedCall, ScriptedReply } from './reply.ts'
export type { FormatName, ModelRequest, WireMessage } from './request.ts'
export { type ModelOptions, type Script, type ScriptedModel, startModel } from './server.ts'
