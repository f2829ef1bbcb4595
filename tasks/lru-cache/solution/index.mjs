export class Cache {
  constructor(size) {
    this.size = size
    this.map = new Map()
  }
  get(key) {
    if (this.map.has(key)) this.set(key, this.map.get(key))
    return this.map.get(key)
  }
  set(key, value) {
    this.map.delete(key)
    if (this.map.size >= this.size) this.map.delete(this.map.keys().next().value)
    this.map.set(key, value)
  }
}
