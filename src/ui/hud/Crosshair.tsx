import { useState, type CSSProperties } from 'react'
import { useGame, useGameEvent } from '../../app/hooks'

/** It gains corners while someone is within reach, and has a bar beneath while the next blow is not ready. */
export function Crosshair() {
  const { player } = useGame()
  const [charge, setCharge] = useState(1)
  const [hasTarget, setHasTarget] = useState(false)
  useGameEvent('tick', () => {
    // React keeps every update until the next render, even one that changes nothing.
    if (player.charge !== charge) setCharge(player.charge)
    if ((player.targetEntity !== null) !== hasTarget) setHasTarget(!hasTarget)
  })
  return (
    <div className="bw-crosshair" data-target={hasTarget} data-ready={charge === 1}>
      {charge < 1 && <div className="bw-charge" style={{ '--bw-share': charge } as CSSProperties} />}
    </div>
  )
}
