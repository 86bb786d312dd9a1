import { useEffect, useRef } from 'react'
import { useGame } from '../app/hooks'

const TILT_MS = 450
/** In radians. */
const MOST_TILT = 0.1

/** Gives a function that says how far the view rolls now: a wound jolts it, and it eases back. */
export function useHurtTilt() {
  const game = useGame()
  const hurtAt = useRef(-Infinity)

  useEffect(
    () =>
      game.on('hurt', () => {
        if (!matchMedia('(prefers-reduced-motion: reduce)').matches) hurtAt.current = performance.now()
      }),
    [game],
  )

  return () => {
    const left = Math.max(0, 1 - (performance.now() - hurtAt.current) / TILT_MS)
    return MOST_TILT * Math.sin(Math.PI * left ** 4)
  }
}
