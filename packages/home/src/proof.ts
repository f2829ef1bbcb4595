// Tells the user's own commands from the agent's. Both run as the user and can read the whole home, so no stored secret
// can do that. But no sandbox of DSH's lets the agent write there. So a caller writes the hash of a random value into
// the listener's files, and then sends the value.
import { hash, randomBytes } from 'node:crypto'
import { closeSync, constants, openSync, readFileSync, readlinkSync, rmSync, statSync, writeFileSync } from 'node:fs'

/** Where a caller writes. It holds no secret. */
export interface ProofFiles {
  file: string
  /**
   * A sandbox may let the agent write in the home, as when that is under /tmp. On Linux the caller therefore also writes
   * to a deleted file that the listener holds open, which the kernel keeps from any process that is more confined.
   */
  held?: { link: string; target: string }
}

export const NOT_THE_USER = "This needs a terminal of your own. It cannot be done from the agent's sandbox."

const digestOf = (proof: string): string => hash('sha256', proof)

function openAnew(file: string): number {
  rmSync(file, { force: true })
  return openSync(file, 'wx+', 0o600)
}

/** The listener's side. It lasts as long as the process. */
export class ProofChecker {
  readonly files: ProofFiles
  readonly #written: { descriptor: number; digests: Set<string> }[]

  constructor(file: string) {
    const descriptors = [openAnew(file)]
    this.files = { file }
    // The folder is root's if Node has been given capabilities, and then not even the user could write there.
    if (process.platform === 'linux' && statSync('/proc/self/fd').uid === process.getuid?.()) {
      const descriptor = openAnew(`${file}.held`)
      rmSync(`${file}.held`)
      const link = `/proc/${process.pid}/fd/${descriptor}`
      this.files.held = { link, target: readlinkSync(link) }
      descriptors.push(descriptor)
    }
    this.#written = descriptors.map((descriptor) => ({ descriptor, digests: new Set() }))
  }

  /** True once for each result of `prove`. */
  accepts(proof: string): boolean {
    const found = this.#written.map(({ descriptor, digests }) => {
      // Each read goes on where the last one ended.
      for (const line of readFileSync(descriptor, 'utf8').split('\n')) digests.add(line)
      return digests.delete(digestOf(proof))
    })
    return found.every(Boolean)
  }
}

/** The value to send to the listener. Undefined in a sandbox, and if the listener is gone. */
export function prove({ file, held }: ProofFiles): string | undefined {
  const proof = randomBytes(32).toString('hex')
  try {
    // After a crash, the link may lead to a file of whichever process has that id now.
    if (held && readlinkSync(held.link) !== held.target) return undefined
    for (const path of held ? [file, held.link] : [file]) {
      const descriptor = openSync(path, constants.O_WRONLY | constants.O_APPEND)
      try {
        writeFileSync(descriptor, `\n${digestOf(proof)}\n`)
      } finally {
        closeSync(descriptor)
      }
    }
    return proof
  } catch {
    return undefined
  }
}
