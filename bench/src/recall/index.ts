import { readFileSync } from 'node:fs'
import { callRpc } from '@trisoul/bus/rpc'
import { Problem } from '@trisoul/problems'
import { MemoryFilter, MemoryServiceService as methods, NewMemory } from '@trisoul/proto'
import { createSandbox } from '@trisoul/testkit'
import { unzipSync } from 'fflate'
import { type Measurement, measured, p50, p95, percent, timed } from '../figures.ts'

const TOP = 10
const MANY = 100_000
const SLOW_MS = 600_000

interface Dialogue {
  turns: { id: string; text: string }[]
  questions: { question: string; evidence: string[] }[]
}

function readLocomo(path: string): Dialogue[] {
  const files = Object.entries(unzipSync(readFileSync(path))).filter(([name]) => /\/\d+\.json$/.test(name))
  return files.map(([, bytes]) => {
    const data = JSON.parse(Buffer.from(bytes).toString())
    const said = Object.keys(data).flatMap((key) => (/^session_\d+$/.test(key) ? data[key] : []))
    const turns = said.map(({ dia_id, speaker, text }) => ({ id: dia_id, text: `${speaker}: ${text}` }))
    const questions = (data.qa as Dialogue['questions']).map(({ question, evidence }) => ({
      question,
      evidence: evidence.filter((id) => turns.some((turn) => turn.id === id)),
    }))
    return { turns, questions: questions.filter(({ evidence }) => evidence.length > 0) }
  })
}

/** The textbook method: lower-case words, k1 = 1.2, b = 0.75. */
function plainBm25(texts: string[]): (query: string) => number[] {
  const words = (text: string): string[] => text.toLowerCase().match(/\w+/g) ?? []
  const documents = texts.map(words)
  const mean = documents.flat().length / documents.length
  return (query) => {
    const scores = documents.map(() => 0)
    for (const word of new Set(words(query))) {
      const counts = documents.map((document) => document.filter((one) => one === word).length)
      const holders = counts.filter(Boolean).length
      const rarity = Math.log(1 + (documents.length - holders + 0.5) / (holders + 0.5))
      for (const [at, count] of counts.entries())
        scores[at] =
          (scores[at] ?? 0) +
          (rarity * count * 2.2) / (count + 1.2 * (0.25 + (0.75 * (documents[at]?.length ?? 0)) / mean))
    }
    return [...scores.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0)).slice(0, TOP)
  }
}

/** Each turn is a memory, and each question a search, through the running service. */
export async function measure([path]: string[]): Promise<Measurement> {
  if (!path) throw new Problem("Give the path of LoCoMo's data/locomo10.zip. See docs/benchmarks.md.", 2)
  const dialogues = readLocomo(path)
  await using box = await createSandbox()
  await box.start()
  const add = (texts: string[], project: string) =>
    callRpc(
      box.bus,
      'memory',
      methods.addMemories,
      { memories: texts.map((text) => NewMemory.create({ text, project })) },
      SLOW_MS,
    )
  const search = (query: string, project: string) =>
    callRpc(
      box.bus,
      'memory',
      methods.searchMemories,
      { query, filter: MemoryFilter.create({ project }), limit: TOP },
      SLOW_MS,
    )
  const recalls = { plain: [] as number[], ours: [] as number[] }
  for (const [number, { turns, questions }] of dialogues.entries()) {
    const texts = turns.map(({ text }) => text)
    const { memories } = await add(texts, `/${number}`)
    const baseline = plainBm25(texts)
    for (const { question, evidence } of questions) {
      const share = (places: number[]): number =>
        evidence.filter((id) => places.some((at) => turns[at]?.id === id)).length / evidence.length
      recalls.plain.push(share(baseline(question)))
      recalls.ours.push(
        share(
          (await search(question, `/${number}`)).memories.map(({ id }) =>
            memories.findIndex((memory) => memory.id === id),
          ),
        ),
      )
    }
  }
  const all = dialogues.flatMap(({ turns }) => turns)
  await add(
    Array.from({ length: MANY }, (_, at) => `${all[at % all.length]?.text} (${at})`),
    '/many',
  )
  await search('ready', '/many')
  const times = []
  for (const { question } of dialogues.flatMap(({ questions }) => questions).slice(0, 500))
    times.push(await timed(() => search(question, '/many')))
  return measured([
    {
      questions: recalls.ours.length,
      'recall@10, plain BM25, %': percent(recalls.plain),
      'TriSoul, %': percent(recalls.ours),
      'search of 100,000, p50 ms': p50(times, 1),
      'p95 ms': p95(times, 1),
    },
  ])
}
