import type { BlockDefinition, Box, ModelPart } from '../../world/blocks/definition'
import type { ContentApi, ContentFeature } from '../../world/content'
import { DOWN, EAST, FACE_NAMES, FACE_X, FACE_Z, faceNamed, NORTH, opposite, SOUTH, UP, WEST } from '../../world/faces'

const STICK = { box: [7, 0, 7, 9, 10, 9], crop: { up: [7, 6, 9, 8], down: [7, 14, 9, 16] } } as const

/** The stick with its foot at the wall, leaning out towards `facing`. */
function leaningStick(facing: string): ModelPart {
  const face = faceNamed(facing)
  const out = (y: number) => y * 0.4 - 7.5
  return {
    ...STICK,
    transform: ({ x, y, z }) => ({ x: x + FACE_X[face] * out(y), y: y + 3, z: z + FACE_Z[face] * out(y) }),
  }
}

function wallOutline(facing: string): Box {
  const x = 8 - FACE_X[faceNamed(facing)] * 5.5
  const z = 8 - FACE_Z[faceNamed(facing)] * 5.5
  return [x - 2.5, 3, z - 2.5, x + 2.5, 13, z + 2.5]
}

/** A torch, and the block that its item becomes on a wall. */
function addTorch(api: ContentApi, name: string, wallName: string, light: BlockDefinition['light']) {
  const shared = { textures: name, pass: 'cutout', light, collision: [], hardness: 0 } as const
  api.block({
    ...shared,
    name,
    icon: name,
    shape: [STICK],
    outline: [[6, 0, 6, 10, 10, 10]],
    survives: ({ isSupportedFrom }) => isSupportedFrom(DOWN),
    place({ face, isSupportedFrom }) {
      const away = ([face, UP, NORTH, SOUTH, WEST, EAST] as const).find(
        (to) => to !== DOWN && isSupportedFrom(opposite(to)),
      )
      return away === undefined || away === UP ? name : `${wallName}[facing=${FACE_NAMES[away]}]`
    },
  })
  api.block({
    ...shared,
    name: wallName,
    item: name,
    properties: { facing: ['north', 'south', 'west', 'east'] },
    shape: ({ facing }) => [leaningStick(facing)],
    outline: ({ facing }) => [wallOutline(facing)],
    survives: ({ isSupportedFrom }, { facing }) => isSupportedFrom(opposite(faceNamed(facing))),
  })
}

export const lights: ContentFeature = (api) => {
  addTorch(api, 'torch', 'wall_torch', [14, 12, 9])
  addTorch(api, 'soul_torch', 'soul_wall_torch', [5, 9, 10])
  api.block({ name: 'glowstone', light: [15, 14, 10], hardness: 0.3 })
  api.block({ name: 'sea_lantern', light: [11, 15, 15], hardness: 0.3 })
}
