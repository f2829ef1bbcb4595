/** An exercise's statement, and how the work will be checked. */
export function exercisePrompt(
  statement: string[],
  solution: string[],
  more: string | undefined,
  check: string,
): string {
  const counted = [...solution, ...(more ? [more] : [])].join(' and ')
  return [
    `Solve this exercise in ${solution.join(' and ')}.`,
    ...statement,
    `The tests run with: ${check}`,
    `Keep the names that the tests use. The check runs the tests as they are now, and takes from your work only ${counted}. Work from this folder alone.`,
  ].join('\n\n')
}
