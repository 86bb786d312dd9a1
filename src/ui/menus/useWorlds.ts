import { useCallback, useEffect, useState } from 'react'
import { useGameActions } from '../../app/hooks'
import type { WorldInfo } from '../../storage/WorldLibrary'

/** The saved worlds, the last played first. Null until they are read, and empty where there is no storage. */
export function useWorlds() {
  const library = useGameActions().worlds
  const [worlds, setWorlds] = useState<WorldInfo[] | null>(null)
  const refresh = useCallback(() => library.list().then(setWorlds, () => setWorlds([])), [library])
  useEffect(() => void refresh(), [refresh])
  return { worlds, refresh }
}
