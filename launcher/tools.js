// The programs that TriSoul needs: which versions will do, and where to get one.
import { NATS, NODE, PNPM } from './releases.js'
import { fromConda, fromDebian, fromDebianSuite, fromDebianWithLibraries, fromNpm, fromRelease } from './sources.js'

const { platform } = process

/** A mirror that the user names is the only source. Otherwise the makers' own archive takes its turn among `usual`. */
const mirrorOr = (release, usual) =>
  process.env[release.mirror]?.trim() ? { [release.mirror]: (folder) => fromRelease(folder, release) } : usual

function atLeast(output, least) {
  const found = /(\d+)\.(\d+)\.(\d+)/.exec(output)?.slice(1).map(Number) ?? [0, 0, 0]
  return (found.map((part, index) => part - least[index]).find((difference) => difference !== 0) ?? 0) >= 0
}

export const node = {
  name: 'node',
  // A cache that holds an earlier one moves on, and a stack that still runs on that is not disturbed.
  folder: `node-${NODE.version.slice(1)}`,
  accepts: (version) => atLeast(version, [24, 12, 0]),
  sources: mirrorOr(NODE, {
    'conda-forge': (folder) => fromConda(folder, 'nodejs=24', 'node'),
    'nodejs.org': (folder) => fromRelease(folder, NODE),
  }),
  byHand: { darwin: 'brew install node', win32: 'winget install OpenJS.NodeJS.LTS' }[platform] ?? 'nvm install 24',
}

export const pnpm = {
  name: 'pnpm',
  folder: `pnpm-${PNPM.version}`,
  accepts: (version) => version.trim() === PNPM.version,
  sources: { npm: (folder) => fromNpm(folder, PNPM) },
  byHand: `npm install --global pnpm@${PNPM.version}`,
}

/** From 2.10 on, NATS can sync each write, so that a power cut loses no event. */
export const nats = {
  name: 'nats-server',
  folder: 'nats-2.10',
  accepts: (version) => atLeast(version, [2, 10, 0]),
  sources: mirrorOr(NATS, {
    'Debian 13': (folder) => fromDebianSuite(folder, 'trixie', 'nats-server', 'usr/sbin/nats-server'),
    GitHub: (folder) => fromRelease(folder, NATS),
    "the system's packages": (folder) => fromDebian(folder, 'nats-server', 'usr/sbin/nats-server'),
  }),
  byHand:
    { darwin: 'brew install nats-server', win32: 'scoop install nats-server' }[platform] ??
    `go install github.com/nats-io/nats-server/v2@${NATS.version}`,
}

/** For trials, on Linux. Overlays came with 0.11. */
export const bubblewrap = {
  name: 'bwrap',
  folder: 'bubblewrap',
  accepts: (version) => atLeast(version, [0, 11, 0]),
  sources: {
    'conda-forge': (folder) => fromConda(folder, 'bubblewrap>=0.11', 'bwrap'),
    Debian: (folder) => fromDebian(folder, 'bubblewrap', 'usr/bin/bwrap'),
  },
  byHand: 'sudo apt-get install bubblewrap (0.11 or later)',
}

// The tests alone need these two.

export const postgres = {
  name: 'initdb',
  folder: 'postgres',
  accepts: (version) => Number(/\d+/.exec(version)) >= 14,
  sources: {
    Debian: (folder) =>
      fromDebianWithLibraries(folder, ['postgresql'], /lib\/postgresql\/\d+\/bin\/(?:postgres|initdb)$/, 'initdb'),
    'conda-forge': (folder) => fromConda(folder, 'postgresql', 'initdb'),
  },
  byHand: platform === 'darwin' ? 'brew install postgresql' : 'sudo apt-get install postgresql',
}

export const chromium = {
  name: 'chromium',
  folder: 'chromium',
  accepts: (version) => /Chrom/.test(version),
  sources: {
    Debian: (folder) =>
      fromDebianWithLibraries(folder, ['chromium', 'fonts-dejavu-core'], /lib\/chromium\/chromium$/, 'chromium'),
  },
  byHand: 'sudo apt-get install chromium (or set TRISOUL_CHROMIUM to a Chrome of your own)',
}
