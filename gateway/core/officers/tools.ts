import { OFFICER_TOOLS, usersWords } from '@trisoul/service-soul-runner/policy'
import type { OwnTool } from '../host.ts'
import { isUsers, textOf } from '../messages.ts'
import { NO_VERIFY } from '../race/prompts.ts'
import type { FileToCheck } from './verify.ts'

const taskOriginal: OwnTool<{ offset?: number }> = {
  ...OFFICER_TOOLS.task_original,
  async run({ offset = 0 }, { conversation }) {
    const messages = conversation.saidAfter(-1).map(({ message }) => message)
    const texts = messages.filter(isUsers).map(({ blocks }) => textOf(blocks))
    return usersWords(texts, Math.max(0, offset))
  },
}

// The libraries behind these two are large, so each is loaded when it is first used.

const webFetch: OwnTool<{ url: string; offset?: number }> = {
  ...OFFICER_TOOLS.web_fetch,
  run: async ({ url, offset = 0 }, { signal }) =>
    (await import('./fetch.ts')).fetchText(url, Math.max(0, offset), signal),
}

const runVerify: OwnTool<{ files: FileToCheck[] }> = {
  ...OFFICER_TOOLS.run_verify,
  async run({ files }, { conversation, signal }) {
    if (conversation.attempt) return NO_VERIFY
    return (await import('./verify.ts')).verify(files, conversation.workspace, signal)
  },
}

export const officerTools: OwnTool[] = [taskOriginal, webFetch, runVerify]
