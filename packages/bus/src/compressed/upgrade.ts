// A log in format 1 is one in format 2 of which nothing is compressed yet, so it is whole at every point of its upgrade.
import { FORMAT } from '@trisoul/proto'
import type { StreamInfo } from 'nats'
import { describeFormat, formatOf } from '../streams.ts'
import { EVENT_STREAM } from '../subjects.ts'
import type { Wire } from '../wire.ts'

const UNFINISHED = ', upgrading'

/** Earlier releases, which would not see what is compressed, refuse the log from here on. */
export async function raiseFormat({ manager }: Wire, info: StreamInfo): Promise<void> {
  if (formatOf(info) >= FORMAT) return
  await manager.streams.update(EVENT_STREAM, { description: describeFormat(FORMAT) + UNFINISHED })
}

/** Whether the log is from an earlier format, and has not been brought up to date. */
export const isUpgrading = (info: StreamInfo): boolean =>
  formatOf(info) < FORMAT || Boolean(info.config.description?.endsWith(UNFINISHED))

export async function finishUpgrade({ manager }: Wire): Promise<void> {
  await manager.streams.update(EVENT_STREAM, { description: describeFormat(FORMAT) })
}
