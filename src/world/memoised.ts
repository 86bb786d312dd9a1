/** A pure function of one object, which works out its answer for each object once. */
export function memoised<Key extends object, Value>(compute: (key: Key) => Value) {
  const known = new WeakMap<Key, Value>()
  return (key: Key) => {
    let value = known.get(key)
    if (value === undefined) known.set(key, (value = compute(key)))
    return value
  }
}
