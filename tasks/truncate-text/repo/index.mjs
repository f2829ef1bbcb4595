export const truncate = (text, limit) => (text.length > limit ? `${text.slice(0, limit)}…` : text)
