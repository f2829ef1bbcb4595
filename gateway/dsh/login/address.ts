import { join } from 'node:path'
import { type Home, readText } from '@trisoul/home'
import { type ProofFiles, prove } from '@trisoul/home/proof'
import { askDirectly } from '@trisoul/network'

const ANSWER_MS = 10_000

/** A request with this header asks for a token, and is answered with one if the header holds a proof. */
export const PROOF_HEADER = 'trisoul-proof'
export const ONE_USE_PATH = '/one-use'

/** What a running page says of itself. It holds no secret. */
export interface PageFile {
  url: string
  proofFiles: ProofFiles
}

export const pageFile = (home: Home): string => join(home.run, 'page.json')

/** The address that logs in to the home's page. Undefined if no page answers, and in the agent's sandbox. */
export async function pageAddress(home: Home, { oneUse = false } = {}): Promise<string | undefined> {
  const saved = readText(pageFile(home))
  if (saved === undefined) return undefined
  const { url, proofFiles } = JSON.parse(saved) as PageFile
  const proof = prove(proofFiles)
  if (!proof) return undefined
  const request = { headers: { [PROOF_HEADER]: proof }, signal: AbortSignal.timeout(ANSWER_MS) }
  const response = await askDirectly(oneUse ? url + ONE_USE_PATH : url, request).catch(() => undefined)
  const token = response?.status === 200 && response.text
  return token ? `${url}/?${new URLSearchParams({ token })}` : undefined
}
