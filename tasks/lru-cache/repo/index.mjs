export class Cache {
  constructor(size) {
    this.size = size
    this.map = new Map()
  }
  get(key) {
    return this.map.get(key) || undefined
  }
  set(key, value) {
    if (this.map.size >= this.size) this.map.delete(this.map.keys().next().value)
    this.map.set(key, value)
  }
}
