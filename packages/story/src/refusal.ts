export interface Refusal {
  command: string
  /** The strictest first. */
  rules: string[]
  /** Who refused it: a `rule`, the `person`, or `nobody` where there was no one to ask. */
  by: string
}
