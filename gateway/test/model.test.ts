import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { Fuse } from '../core/model/fuse.ts'
import { Throttle } from '../core/model/throttle.ts'

test('a rate limit halves the cap once, and successes bring it back', async () => {
  const throttle = new Throttle()
  async function peak(count, fails) {
    let [active, most] = [0, 0]
    const task = async () => {
      most = Math.max(most, ++active)
      await sleep(1)
      active--
      if (fails) throw new Error('429')
    }
    await Promise.allSettled(Array.from({ length: count }, () => throttle.run(8, task, () => true)))
    return most
  }
  expect([await peak(20, false), await peak(8, true), await peak(5, false), await peak(60, false)]).toEqual([
    8, 8, 4, 8,
  ])
})

test('the fuse spares a long answer and a repetitive file, but not endless output', () => {
  const trips = (kind, count, piece) => {
    const fuse = new Fuse()
    return Array.from({ length: count }, (_, n) => fuse.hear({ type: kind, text: piece(n) })?.message).find(Boolean)
  }
  expect(trips('prose', 10_000, (n) => `Point ${n}. `)).toBeUndefined()
  expect(trips('arguments', 10_000, () => '0,0,0,0\\n')).toBeUndefined()
  for (const cell of ['0, ', '"grass", ', '. '])
    expect(trips('prose', 64, () => `${cell.repeat(64)}\n`)).toBeUndefined()
  expect(
    trips('arguments', 64 * 64, () => '  {\\n    "type": "grass",\\n    "walkable": true,\\n    "cost": 1\\n  },\\n'),
  ).toBeUndefined()
  expect(trips('prose', 100_000, () => '0, ')).toMatch('repeating')
  expect(trips('arguments', 100_000, () => '0,0,0,0\\n')).toMatch('repeating')
  expect(trips('prose', 2000, () => 'Wait, no. ')).toMatch('repeating')
  expect(trips('prose', 200_000, (n) => `Point ${n}. `)).toMatch('more than')
})
