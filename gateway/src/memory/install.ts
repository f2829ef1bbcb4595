import type { Context } from '@deepseek-ai/cordis'
import type { Gateway } from '../gateway.ts'

export function installMemory(_ctx: Context, _gateway: Gateway): void {}
