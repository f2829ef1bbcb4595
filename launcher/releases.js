// The archives that the launcher downloads itself, each with its SHA-256. docs/contributing.md says how to move one on.
import { windows } from './system.js'

const { platform, arch } = process

const NODE_VERSION = 'v24.22.3'
const NODE_PLATFORM = `${windows ? 'win' : platform}-${arch}`
/** From the signed list in the release's announcement on nodejs.org. */
const NODE_CHECKSUMS = {
  'darwin-arm64': 'ff6e17d4874b76d272212b908cc020d6e815fba5a6c7eaaa06add725840307fd',
  'darwin-x64': '977614af0504c81045e7fd85596dbca0e5f951b96681516dadafedcca8c447f7',
  'linux-arm64': '261af2af250dfd7e9f25cf151d1b2713a0adf8f10a9ad116c4947f68627affe8',
  'linux-x64': '061ec3e3062115705b56b51fa9cc330ab50d34b6969387d4e4b1a50c6809acc2',
  'win-arm64': 'b3cc74a295b39d4f273271e96f58c06dd2b35757ca12abec64c7d0598b434f14',
  'win-x64': 'e612af99f626ab415ea225af6bce5c971feb448cb5cae250bb1c3fa50c5f7d9f',
}

export const NODE = {
  base: 'https://nodejs.org/dist',
  mirror: 'TRISOUL_NODE_MIRROR',
  version: NODE_VERSION,
  name: `node-${NODE_VERSION}-${NODE_PLATFORM}`,
  checksum: NODE_CHECKSUMS[NODE_PLATFORM],
  list: 'SHASUMS256.txt',
  program: windows ? 'node' : 'bin/node',
}

const NATS_VERSION = 'v2.10.29'
const NATS_PLATFORM = `${windows ? 'windows' : platform}-${arch === 'x64' ? 'amd64' : arch}`
/** From the makers' Dockerfiles in nats-io/nats-docker, which have none for macOS. */
const NATS_CHECKSUMS = {
  'linux-amd64': 'e314da74a83a1d3876db8814c27eb990fe729640fd6452025b441bcede8390da',
  'linux-arm64': 'da4b27942ecfb4c5f0c54553d2e7f470ddda9d7581cfe8131b351a0e223ed401',
  'windows-amd64': '98657bf4d5a9ce44168c019ba6894cda8e22e6adc8798edc05c168db7262de29',
}

export const NATS = {
  base: 'https://github.com/nats-io/nats-server/releases/download',
  mirror: 'TRISOUL_NATS_MIRROR',
  version: NATS_VERSION,
  name: `nats-server-${NATS_VERSION}-${NATS_PLATFORM}`,
  checksum: NATS_CHECKSUMS[NATS_PLATFORM],
  list: 'SHA256SUMS',
  program: 'nats-server',
}

export const PNPM = {
  name: 'pnpm',
  version: '10.33.0',
  checksum: 'bfcc1bcbad279b13a516c446a75b3c58b6904b45d57a1951411015e50b751a80',
}
