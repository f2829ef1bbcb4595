// A command's words and output are followed as text. These private characters stand for what cannot be read off it.

export const UNKNOWN = '\ue000'
/** Text from the network. */
export const DOWNLOADED = '\ue001'
/** The content of a file of secrets, or the whole environment. */
export const SECRET = '\ue002'
/** One variable that holds a key, which is at home in a request's header and nowhere else. */
export const CREDENTIAL = '\ue003'
/** A list of processes that nothing narrows to the agent's own. */
export const ANY_PROCESS = '\ue005'

/** The name of what a search picks by age, size or content. That is not every file, but it may be any, ignored or not. */
export const PICKED = '*.picked'

/** In a path, any depth of folders, with the links to folders followed. A search that leaves links alone has two stars. */
export const THROUGH_LINKS = '/***/'

const MARKS = /[\ue000-\ue003\ue005]/g

export const isKnown = (text: string): boolean => text.search(MARKS) < 0

/** What is left of a text after a program that cannot be followed: only where it came from. */
export const derived = (...texts: string[]): string =>
  [...new Set([UNKNOWN, ...(texts.join('').match(MARKS) ?? [])])].join('')

export const withoutMarks = (text: string, replacement: string): string => text.replace(MARKS, replacement)
