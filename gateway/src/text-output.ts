/** The `output` of a tool that returns plain text. */
export const textOutput = {
  schema: { type: 'string' },
  render: (_: unknown, text: string) => [{ type: 'text' as const, text }],
} as const
