// A log in format 1 is one in format 2 of which nothing is compressed yet, so it is whole at every point of its upgrade.
import { FORMAT } from '@trisoul/proto'
import type { StreamInfo } from 'nats'
import { describeFormat, EVENT_STREAM, formatOf } from '../streams.ts'
import type { Wire } from '../wire.ts'

const UNFINISHED = ', upgrading'

/** Earlier releases, which would not see what is compressed, refuse the log from here on. */
export async function raiseFormat({ manager }: Wire, info: StreamInfo): Promise<void> {
  if (formatOf(info) >= FORMAT) return
  await manager.streams.update(EVENT_STREAM, { description: describeFormat(FORMAT) + UNFINISHED })
}

export type Upgrade = 'not begun' | 'under way' | 'done'

export async function upgradeOf({ manager }: Wire): Promise<Upgrade> {
  const info = await manager.streams.info(EVENT_STREAM)
  if (formatOf(info) < FORMAT) return 'not begun'
  return info.config.description?.endsWith(UNFINISHED) ? 'under way' : 'done'
}

export async function finishUpgrade({ manager }: Wire): Promise<void> {
  await manager.streams.update(EVENT_STREAM, { description: describeFormat(FORMAT) })
}
