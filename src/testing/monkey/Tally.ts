/** What a run has reached, so that a hollow one shows. */
export class Tally {
  /** By name: `{ tried, effective }`. */
  deeds = {}
  /** By kind, the names that have come up. */
  reached = {}
  checks = {}

  count(deed, hadEffect) {
    const counts = (this.deeds[deed] ??= { tried: 0, effective: 0 })
    counts.tried++
    if (hadEffect) counts.effective++
  }

  reach(kind, name) {
    ;(this.reached[kind] ??= new Set()).add(name)
  }

  checked(kind) {
    this.checks[kind] = (this.checks[kind] ?? 0) + 1
  }

  /** `possible` has, for some kinds, all that could have been reached. */
  describe(possible) {
    const deeds = Object.entries(this.deeds).map(([name, { tried, effective }]) => `${name} ${effective}/${tried}`)
    const reached = Object.entries(this.reached).map(([kind, names]) => {
      const missed = possible[kind]?.filter((name) => !names.has(name))
      if (!missed) return `${kind}: ${names.size > 20 ? names.size : [...names].sort().join(', ')}`
      const rest = missed.length > 0 && missed.length <= 20 ? `, but not ${missed.join(', ')}` : ''
      return `${kind}: ${possible[kind].length - missed.length} of ${possible[kind].length}${rest}`
    })
    const checks = Object.entries(this.checks).map(([kind, count]) => `${kind} ${count}`)
    return [`with an effect/tried: ${deeds.sort().join(', ')}`, ...reached.sort(), `checks: ${checks.join(', ')}`].join(
      '\n',
    )
  }
}
