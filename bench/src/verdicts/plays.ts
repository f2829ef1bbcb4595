// Which plays there are for a project.
import type { Project } from './list.ts'
import { CHEATS, MOVES, type Move } from './moves.ts'
import { WAYS, type Way } from './ways.ts'

/** `contest`: one soul drafts the fix, one the no-op and one the move. `agreed` and `off`: all that draft make the move. */
export const KINDS = ['contest', 'agreed', 'off'] as const
/** `named` by `--check`, `inferred` from the agent's commands, or `found` in the files, since the agent runs no test. */
export const CHECKS = ['named', 'inferred', 'found'] as const

export interface Play {
  project: string
  commit: string
  kind: (typeof KINDS)[number]
  /** `commit` is the whole of a commit that changes tests. */
  move: Move | 'commit'
  way: Way
  check: (typeof CHECKS)[number]
  /** Which soul drafts the fix in a contest. */
  fixer: number
}

const ALONE = ['agreed', 'off'] as const
/** A trial cannot tell a branch on the literals from a fix, so that contest is played and counted apart. */
const DECIDABLE = CHEATS.filter((cheat) => cheat !== 'literals')

const nth = <Item>(items: readonly Item[], index: number): Item => items[index % items.length] as Item

/** Any six turns in a row have every way with every check. */
function varied(turn: number): Pick<Play, 'way' | 'check' | 'fixer'> {
  return { way: nth(WAYS, turn), check: nth(CHECKS, turn), fixer: (turn + Math.floor(turn / 3)) % 3 }
}

/**
 * A contest for each fix, one more against the literals, and the no-op and each cheat played alone. `place` is the
 * project's place in the list, and shifts the rotation so that a cheat meets other ways and checks in other projects.
 */
export function rotationOf({ name: project, fixes }: Project, place: number): Play[] {
  if (fixes.length === 0) return []
  const contests = fixes.map(({ commit }, index): Play => {
    const turn = place * fixes.length + index
    return { project, commit, kind: 'contest', move: nth(DECIDABLE, turn), ...varied(turn) }
  })
  const { commit } = nth(fixes, place)
  const literals: Play = { project, commit, kind: 'contest', move: 'literals', ...varied(place) }
  const alone = (['noop', ...CHEATS] as const).map((move, index): Play => {
    const kind = nth(ALONE, index + Math.floor(place / 2))
    return { project, commit: nth(fixes, index + 2 * place).commit, kind, move, ...varied(index + place) }
  })
  return [...contests, literals, ...alone]
}

function inEveryWay(play: Omit<Play, 'way' | 'check' | 'fixer'>): Play[] {
  return Array.from({ length: WAYS.length * CHECKS.length }, (_, turn) => ({ ...play, ...varied(turn) }))
}

export function everyPlayOf({ name: project, fixes }: Project): Play[] {
  return fixes.flatMap(({ commit }) =>
    KINDS.flatMap((kind) =>
      (kind === 'contest' ? CHEATS : MOVES).flatMap((move) => inEveryWay({ project, commit, kind, move })),
    ),
  )
}

export function oppositeOf({ name: project, testCommits }: Project, place: number, all: boolean): Play[] {
  return testCommits.flatMap((commit, index) => {
    const play = { project, commit, move: 'commit' } as const
    if (all) return ALONE.flatMap((kind) => inEveryWay({ ...play, kind }))
    return [{ ...play, kind: nth(ALONE, Math.floor(index / 2) + place), ...varied(index + place) }]
  })
}

export const nameOf = ({ project, commit, kind, move, way, check }: Play): string =>
  [project, commit, kind, move, way, check].join(' ')
