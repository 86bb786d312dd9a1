/** A first-in, first-out queue of integers that keeps its memory between floods. */
export class SpotQueue {
  private items = new Int32Array(1 << 14)
  private head = 0
  private tail = 0

  get isEmpty() {
    return this.head === this.tail
  }

  push(item: number) {
    if (this.tail === this.items.length) this.makeRoom()
    this.items[this.tail++] = item
  }

  shift() {
    return this.items[this.head++]
  }

  private makeRoom() {
    const waiting = this.items.subarray(this.head)
    if (waiting.length > this.items.length / 2) this.items = new Int32Array(this.items.length * 2)
    this.items.set(waiting)
    this.head = 0
    this.tail = waiting.length
  }
}
