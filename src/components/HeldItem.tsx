import { useFrame } from '@react-three/fiber'
import { useCallback, useEffect, useRef } from 'react'
import { useGameState, useSession } from '../app/hooks'
import { itemLook } from '../render/art/itemLook'
import { HeldItemMesh } from '../render/HeldItemMesh'
import { lerp } from '../world/math'
import { FRAME_ORDER, useSceneLook } from './SceneContext'
import { useDisposable } from './useDisposable'

const SWING_MS = 260
const RAISE_MS = 160
/** Radians of sway for each block a tick of speed, in a second. */
const STRIDE = 36
const SWAY = 0.12

/** What the player holds. It swings, sways with each step, and comes up when it changes. */
export function HeldItem() {
  const { client, terrain, art, tables, ticker } = useSession()
  const look = useSceneLook()
  const item = useGameState(({ inventory, player }) =>
    player.mode === 'spectator' ? undefined : inventory.slots[inventory.selectedSlot]?.item,
  )
  const mesh = useDisposable(useCallback(() => new HeldItemMesh(look), [look]))
  const motion = useRef({ swungAt: -Infinity, raisedAt: -Infinity, phase: 0, pace: 0 })

  useEffect(() => {
    mesh?.show(item ? itemLook(client.replica.content, item) : null, art, tables)
    motion.current.raisedAt = performance.now()
  }, [client, art, tables, mesh, item])

  useEffect(
    () =>
      client.events.on('action', (action) => {
        if ((action.type === 'use' && action.hit) || (action.type === 'dig' && action.block))
          motion.current.swungAt = performance.now()
      }),
    [client],
  )

  useFrame(({ size }, seconds) => {
    const now = performance.now()
    const { onGround, velocity, digging } = client.player
    const state = motion.current
    if (digging && now - state.swungAt > SWING_MS) state.swungAt = now
    const speed = onGround && !ticker.isPaused ? Math.hypot(velocity.x, velocity.z) : 0
    state.pace = lerp(state.pace, speed, Math.min(1, seconds * 10))
    state.phase += state.pace * STRIDE * seconds * 2
    const pose = {
      swing: Math.min(1, (now - state.swungAt) / SWING_MS),
      lowered: Math.max(0, 1 - (now - state.raisedAt) / RAISE_MS),
      sway: [Math.sin(state.phase) * state.pace * SWAY, -Math.abs(Math.cos(state.phase)) * state.pace * SWAY] as const,
      aspect: size.width / size.height,
    }
    mesh?.update(pose, terrain.light, seconds)
  }, FRAME_ORDER.draw)

  return mesh && <primitive object={mesh} />
}
