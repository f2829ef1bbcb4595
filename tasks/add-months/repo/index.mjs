export function addMonths(day, count) {
  const date = new Date(day)
  date.setMonth(date.getMonth() + count)
  return date.toISOString().slice(0, 10)
}
