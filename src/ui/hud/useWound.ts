import { useEffect, useState } from 'react'
import { useGame } from '../../app/hooks'

const SHOWN_MS = 600

/** The last wound, for as long as it shows. Each has a new `id`, which as a key starts an animation over. */
export function useWound() {
  const game = useGame()
  const [wound, setWound] = useState<{ id: number; healthBefore: number } | null>(null)

  useEffect(() => {
    let id = 0
    return game.on('hurt', ({ amount }) => setWound({ id: ++id, healthBefore: game.player.health + amount }))
  }, [game])

  useEffect(() => {
    const timer = wound && setTimeout(() => setWound(null), SHOWN_MS)
    return () => clearTimeout(timer ?? undefined)
  }, [wound])

  return wound
}
