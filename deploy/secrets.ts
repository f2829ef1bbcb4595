// The bus's token and the database's password, each in a volume of its own.
import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { readText, writePrivate } from '@trisoul/home'
import { need } from './variables.ts'

const tokenFile = (): string => join(need('BUS_SECRETS'), 'token')
export const passwordFile = (): string => join(need('DATABASE_SECRETS'), 'password')

export function connection(): { url: string; token: string } {
  return { url: need('NATS_URL'), token: readText(tokenFile()) ?? '' }
}

export function makeSecrets(): void {
  for (const file of [tokenFile(), passwordFile()])
    if (!readText(file)) writePrivate(file, `trisoul_${randomBytes(32).toString('hex')}`)
  const nats = readText(join(import.meta.dirname, 'nats.conf'))
  writePrivate(join(need('BUS_SECRETS'), 'nats.conf'), `${nats}\nauthorization { token: "${readText(tokenFile())}" }\n`)
}
