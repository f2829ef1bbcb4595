import { Problem } from '@trisoul/problems'

/** From 2.10 on, NATS can sync each write, so that a power cut loses no event. */
const OLDEST = { major: 2, minor: 10 }
/** Only the files of these are ever rewritten. To add one, pass `store.test.ts` with it in TRISOUL_NATS_SERVER. */
const MENDABLE = ['2.10', '2.11', '2.12', '2.14', '2.15']

/** A NATS server that TriSoul does not work with. Waiting does not help. */
export class NatsTooOld extends Problem {}

/** The major and minor version in a text such as `nats-server: v2.10.27`. */
export const versionIn = (text: string): string => /\d+\.\d+/.exec(text)?.[0] ?? 'unknown'

export const isMendable = (version: string): boolean => MENDABLE.includes(version)

/** `server` names it in the refusal, and `advice` says what to do. */
export function requireNats(version: string, server: string, advice: string): void {
  const [major = NaN, minor = NaN] = version.split('.').map(Number)
  if (major < OLDEST.major || (major === OLDEST.major && minor < OLDEST.minor))
    throw new NatsTooOld(
      `TriSoul needs NATS ${OLDEST.major}.${OLDEST.minor} or later, and ${server} is ${version}. ${advice}`,
    )
}
