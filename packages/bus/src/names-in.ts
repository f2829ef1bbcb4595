import { existsSync, readdirSync } from 'node:fs'

/** A folder that does not exist is empty. */
export const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : [])
