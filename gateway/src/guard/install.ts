import type { Context } from '@deepseek-ai/cordis'
import type { Gateway } from '../gateway.ts'

export function installGuard(_ctx: Context, _gateway: Gateway): void {}
