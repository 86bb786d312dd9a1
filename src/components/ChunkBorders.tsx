import { useFrame } from '@react-three/fiber'
import { BufferGeometry, Float32BufferAttribute, LineBasicMaterial, LineSegments } from 'three'
import { useSession } from '../app/hooks'
import { mayWait } from '../render/drawWhenCompiled'
import { SECTION_SIZE as SIZE, sectionOf, WORLD_HEIGHT } from '../world/coords'
import { FRAME_ORDER } from './SceneContext'
import { useDisposable } from './useDisposable'

/** In blocks. */
const SPACING = 4

function createCage() {
  const ends: number[] = []
  for (const wall of [0, SIZE])
    for (let at = 0; at <= WORLD_HEIGHT; at += SPACING) {
      ends.push(wall, at, 0, wall, at, SIZE, 0, at, wall, SIZE, at, wall)
      if (at <= SIZE) ends.push(wall, 0, at, wall, WORLD_HEIGHT, at, at, 0, wall, at, WORLD_HEIGHT, wall)
    }
  const geometry = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(ends, 3))
  const material = mayWait(new LineBasicMaterial({ color: 0xffd21f }))
  const dispose = () => [geometry, material].forEach((resource) => resource.dispose())
  return { lines: new LineSegments(geometry, material), dispose }
}

/** A grid on the walls of the player's chunk. */
export function ChunkBorders() {
  const { client } = useSession()
  const cage = useDisposable(createCage)

  useFrame(() => {
    const { x, z } = client.player.position
    // Just above the faces that its level lines lie in.
    cage?.lines.position.set(sectionOf(x) * SIZE, 0.01, sectionOf(z) * SIZE)
  }, FRAME_ORDER.draw)

  return cage && <primitive object={cage.lines} />
}
