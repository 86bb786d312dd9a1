import { useState } from 'react'
import { useGame, useGameEvent, useGameState } from '../../app/hooks'
import { distanceBetween } from '../../world/coords'
import { modulo } from '../../world/math'
import { useStrings } from '../useStrings'

/** Words that lead back to what the player has dropped by dying, while it may still be there. */
export function useWayBack() {
  const { guide } = useStrings()
  const { player } = useGame()
  const place = useGameState(({ player }) =>
    player.belongings?.dimension === player.dimension ? player.belongings : null,
  )
  const [words, setWords] = useState<string>()
  useGameEvent('tick', () => {
    if (!place) return
    const { position, yaw } = player
    const turn = Math.atan2(position.x - place.x, position.z - place.z) - yaw
    const distance = distanceBetween(position, place)
    const height = place.y - position.y
    const way = Math.abs(height) > 0.9 * distance ? (height > 0 ? 4 : 5) : modulo(Math.round(turn / (Math.PI / 2)), 4)
    setWords(guide.wayBack(Math.round(distance), guide.ways[way]))
  })
  return place && words
}
