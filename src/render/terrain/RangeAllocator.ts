/** Hands out ranges of an endless address space, lowest first, and joins freed ones with their neighbours. */
export class RangeAllocator {
  /** Nothing at or past this address is in use. */
  end = 0
  /** In order of address. */
  private readonly gaps: { start: number; size: number }[] = []

  allocate(size: number) {
    const index = this.gaps.findIndex((gap) => gap.size >= size)
    if (index < 0) return (this.end += size) - size
    const gap = this.gaps[index]
    gap.start += size
    gap.size -= size
    if (gap.size === 0) this.gaps.splice(index, 1)
    return gap.start - size
  }

  free(start: number, size: number) {
    const { gaps } = this
    let index = gaps.findIndex((gap) => gap.start > start)
    if (index < 0) index = gaps.length
    if (gaps[index]?.start === start + size) size += gaps.splice(index, 1)[0].size
    if (index > 0 && gaps[index - 1].start + gaps[index - 1].size === start) {
      const [before] = gaps.splice(--index, 1)
      start = before.start
      size += before.size
    }
    if (start + size === this.end) this.end = start
    else gaps.splice(index, 0, { start, size })
  }
}
