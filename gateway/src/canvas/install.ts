import type { Context } from '@deepseek-ai/cordis'
import type { Gateway } from '../gateway.ts'

export function installCanvas(_ctx: Context, _gateway: Gateway): void {}
