import { amount, toggle } from '../setting.ts'

export const pruner = {
  'savings.fusion': toggle(true, 'Let `edit` and `write` run a command in the same step.'),
  'savings.pack': toggle(true, 'Archive a tool result over 10 KiB, and show its ends and its errors.'),
  'savings.receipts': toggle(true, 'Turn build and test output of 4 KiB or more into a receipt.'),
  'pruner.fast': toggle(true, "Use the fast implementation of DSH's own result pruner."),
  'archives.quotaGb': amount(0, 100_000, 5, 'Once archives take this many gigabytes, new output stays as DSH made it.'),
}
