import type { BehaviourFeature } from '../../sim/behaviour'
import { FACE_X, FACE_Y, FACE_Z } from '../../world/faces'

/** Carving a pumpkin, the one use that shears have on a block, spills its seeds. */
export const carving: BehaviourFeature = (api) =>
  api.on('usedItem', (world, { item, hit }) => {
    if (item !== 'shears' || !hit) return
    const { block, face } = hit
    const [x, y, z] = [FACE_X, FACE_Y, FACE_Z].map((steps) => 0.5 + steps[face] * 0.65)
    const position = { x: block.x + x, y: block.y + y, z: block.z + z }
    world.emit('spill', { position, stack: { item: 'pumpkin_seeds', count: 4 } })
  })
