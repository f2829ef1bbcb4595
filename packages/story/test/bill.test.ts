import { Usage } from '@trisoul/proto'
import { expect, test } from 'vitest'
import { billLine, briefBillLine, emptyBill, withCall } from '../src/bill.ts'

const billOf = (...calls) => calls.reduce((bill, usage) => withCall(bill, 'draft', Usage.create(usage)), emptyBill())
const PRICED = { costUsd: 0.25 }
const UNPRICED = { costUsd: 4, priceUnknown: true }

test.each([
  ['$0.50', [PRICED, PRICED]],
  ['$0.25 + unknown', [PRICED, UNPRICED]],
  ['price unknown', [UNPRICED]],
  // A call that was refused costs nothing, at any price.
  ['price unknown', [{}, UNPRICED]],
])('a bill shows the cost that is known: %s', (cost, calls) => {
  expect(briefBillLine(1, billOf(...calls)).split(' · ')[3]).toBe(cost)
})

test('the long line also says what the budget counts', () => {
  expect(billLine(1, billOf(PRICED, UNPRICED))).toContain('$0.25 + unknown (counted as $4.25 against the budget')
})
