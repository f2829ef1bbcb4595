export function truncate(text, limit) {
  const parts = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
  return parts.length > limit ? `${parts.slice(0, limit - 1).join('')}…` : text
}
