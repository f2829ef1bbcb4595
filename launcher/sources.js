// Places that a program can come from. Each fills `folder` and returns the program's path, or throws.
import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, win32 } from 'node:path'
import { download } from './download.js'
import { runApt, runConda, runNpm } from './online.js'
import { onPath, run, windows } from './system.js'

const DEBIAN_KEYS = '/usr/share/keyrings/debian-archive-keyring.gpg'

function need(...names) {
  const [program] = names.flatMap(onPath)
  if (!program) throw new Error(`${names[0]} is not installed`)
  return program
}

export function fromConda(folder, spec, program) {
  const prefix = join(folder, 'conda')
  const args = ['create', '--yes', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge', spec]
  runConda(need('micromamba', 'mamba', 'conda'), args)
  return windows ? join(prefix, `${program}.exe`) : join(prefix, 'bin', program)
}

function aptIn(folder, options = []) {
  return (...args) => runApt(need('apt-get'), [...options, ...args], { cwd: folder })
}

/** Does `work` with package lists of its own, since only root may renew the system's. */
function withOwnLists(folder, options, work) {
  const lists = join(folder, 'lists')
  mkdirSync(join(lists, 'partial'), { recursive: true })
  const apt = aptIn(folder, ['-o', `Dir::State::Lists=${lists}`, '-o', `Dir::Cache=${lists}`, ...options])
  apt('update')
  work(apt)
  rmSync(lists, { recursive: true })
}

/** Unpacks the downloaded packages without installing them, so that no root is needed. */
function extractDebian(folder) {
  for (const archive of readdirSync(folder).filter((file) => file.endsWith('.deb'))) {
    run(need('dpkg-deb'), ['--extract', archive, '.'], { cwd: folder })
    rmSync(join(folder, archive))
  }
}

/** `choose` is given a way to ask apt, and names the packages. */
function unpackDebian(folder, choose) {
  const get = (apt) => apt('download', ...choose(apt))
  try {
    get(aptIn(folder))
  } catch {
    // The system's package lists are missing or old.
    withOwnLists(folder, [], get)
  }
  extractDebian(folder)
}

export function fromDebian(folder, name, path) {
  unpackDebian(folder, () => [name])
  return join(folder, path)
}

/** The address of the Debian archive among apt's sources, given as lines of an address and a suite. */
export function debianMirrorIn(targets) {
  return /^(\S+) (?:bullseye|bookworm|trixie|forky|sid|(?:old|un)?stable|testing)$/m.exec(targets)?.[1]
}

/** From another suite of the archive that this system uses, checked with Debian's keys. Its own sources do not change. */
export function fromDebianSuite(folder, suite, name, path) {
  const mirror = debianMirrorIn(
    aptIn(folder)('indextargets', '--no-release-info', '--format', '$(REPO_URI) $(RELEASE)'),
  )
  if (!mirror) throw new Error('this system does not use Debian')
  const sources = join(folder, 'sources.list')
  writeFileSync(sources, `deb [signed-by=${DEBIAN_KEYS} target=Packages] ${mirror} ${suite} main\n`)
  const options = ['-o', `Dir::Etc::SourceList=${sources}`, '-o', 'Dir::Etc::SourceParts=-']
  // It would otherwise only warn that it cannot reach the archive, and then find no package.
  options.push('-o', 'APT::Update::Error-Mode=any')
  withOwnLists(folder, options, (apt) => apt('download', `${name}/${suite}`))
  extractDebian(folder)
  return join(folder, path)
}

/** With whatever they need that this system lacks. Each of `programs` gets a script that points it at those. */
export function fromDebianWithLibraries(folder, names, programs, wanted) {
  unpackDebian(
    folder,
    (apt) => apt('install', '--simulate', '--no-install-recommends', ...names).match(/(?<=^Inst )\S+/gm) ?? names,
  )
  const files = readdirSync(join(folder, 'usr'), { recursive: true }).map((file) => join(folder, 'usr', file))
  const libraries = new Set(files.filter((file) => /\.so\b/.test(basename(file))).map(dirname))
  const fonts = join(folder, 'fonts.conf')
  writeFileSync(
    fonts,
    '<fontconfig><dir>/usr/share/fonts</dir><dir prefix="relative">usr/share/fonts</dir></fontconfig>',
  )
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`
  const settings = `LD_LIBRARY_PATH=${quoted([...libraries].join(':'))} FONTCONFIG_FILE=${quoted(fonts)}`
  for (const program of files.filter((file) => programs.test(file))) {
    writeFileSync(join(folder, basename(program)), `#!/bin/sh\n${settings} exec ${quoted(program)} "$@"\n`, {
      mode: 0o755,
    })
  }
  return join(folder, wanted)
}

/** Its message is shown at once, even if another source then works. */
export class WrongChecksum extends Error {}

function requireChecksum(file, bytes, expected) {
  const found = createHash('sha256').update(bytes).digest('hex')
  if (found !== expected)
    throw new WrongChecksum(
      `${file} was refused: its SHA-256 is ${found}, and should be ${expected}. A mirror or a proxy may have changed it.`,
    )
}

/** A package that needs no others, from the registry that the user's npm is set to. */
export function fromNpm(folder, { name, version, checksum }) {
  const npm = (...args) => runNpm(need('npm'), [...args, '--ignore-scripts', '--loglevel=error'], { cwd: folder })
  const file = `${name}-${version}.tgz`
  npm('pack', `${name}@${version}`, '--pack-destination', folder)
  requireChecksum(file, readFileSync(join(folder, file)), checksum)
  npm('install', '--prefix', folder, '--offline', '--no-save', '--no-audit', '--no-fund', `./${file}`)
  rmSync(join(folder, file))
  return join(folder, 'node_modules', '.bin', windows ? `${name}.cmd` : name)
}

/** Windows has a tar that reads zip files. The one on PATH may be Git's GNU tar, which does not. */
export function tarProgram(onWindows = windows) {
  return onWindows ? win32.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'tar.exe') : need('tar')
}

/** The address that a variable names in place of the makers' own, with no slash at its end. */
function mirrorIn(variable) {
  const address = process.env[variable]?.trim().replace(/\/+$/, '')
  if (!address) return undefined
  // A password with a bare "/", "?" or "#" can parse, with its beginning taken for the host.
  if (!URL.canParse(address) || !/^https?:\/\/(?:[^/?#]*@)?[^@?#]+$/i.test(address))
    throw new Error(`${variable} is not an http or https address`)
  return address
}

async function checksumListed(address, file) {
  const lines = (await download(address)).toString().split('\n')
  const [checksum] = lines.map((line) => line.trim().split(/\s+\*?/)).find((words) => words[1] === file) ?? []
  if (!checksum) throw new Error(`there is no ${file}`)
  return checksum
}

/**
 * The makers' own archive, from them or from a mirror. With no `checksum`, the makers' `list` has it. A mirror is never
 * asked for that list, since it would only vouch for itself.
 */
export async function fromRelease(folder, { base, mirror, version, name, checksum, list, program }) {
  const file = `${name}.${windows ? 'zip' : 'tar.gz'}`
  const source = mirrorIn(mirror) ?? base
  const expected = checksum ?? (await checksumListed(`${base}/${version}/${list}`, file))
  const archive = await download(`${source}/${version}/${file}`)
  requireChecksum(file, archive, expected)
  writeFileSync(join(folder, file), archive)
  run(tarProgram(), ['-xf', file], { cwd: folder })
  rmSync(join(folder, file))
  return join(folder, name, windows ? `${program}.exe` : program)
}
