import { useFrame } from '@react-three/fiber'
import { useState } from 'react'
import { Vector3 } from 'three'
import { useSession } from '../app/hooks'
import { Lines } from '../render/Lines'
import { FRAME_ORDER } from './SceneContext'
import { useDisposable } from './useDisposable'

const createLines = () => new Lines()

/** The line from each rod to its bobber. */
export function FishingLine() {
  const { client } = useSession()
  const lines = useDisposable(createLines)
  const [{ tip, end }] = useState(() => ({ tip: new Vector3(), end: new Vector3() }))

  useFrame(({ camera }) => {
    const now = performance.now()
    lines?.begin()
    for (const entity of client.entities.all.values()) {
      const line = entity.state.look?.line
      if (!line) continue
      entity.shownAt(now, end).y += line.height
      const from = line.holder === client.name ? camera.localToWorld(tip.set(0.5, -0.1, -0.8)) : line.from
      lines?.hang(from, end, line.isTaut ? 0.1 : 1)
    }
  }, FRAME_ORDER.draw)

  return lines && <primitive object={lines} />
}
