import { useLayoutEffect, useState } from 'react'

/**
 * A GPU resource that lives as long as `create` stays the same. It is made in an effect, since a render that React
 * throws away would leak it, and so is null at first.
 */
export function useDisposable<T extends { dispose(): void }>(create: () => T) {
  const [made, setMade] = useState<{ create: () => T; resource: T } | null>(null)
  useLayoutEffect(() => {
    const resource = create()
    setMade({ create, resource })
    return () => resource.dispose()
  }, [create])
  return made?.create === create ? made.resource : null
}
