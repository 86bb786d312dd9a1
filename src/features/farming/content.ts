import type { ContentFeature } from '../../world/content'
import type { ItemDefinition } from '../../world/items'
import { CROPS } from './crops'
import { farmland } from './farmland'
import { attachedStem, FRUITS, stem } from './stems'

const seed = (name: string, block: string): ItemDefinition => ({ name, block, icon: name })

export const farming: ContentFeature = (api) => {
  for (const block of [farmland, ...CROPS, ...FRUITS.map(stem), ...FRUITS.map(attachedStem)]) api.block(block)

  api.item(seed('wheat_seeds', 'wheat'))
  api.item(seed('beetroot_seeds', 'beetroots'))
  for (const fruit of FRUITS) api.item(seed(`${fruit}_seeds`, `${fruit}_stem`))
  api.item({ name: 'wheat' })
  api.item({ ...seed('carrot', 'carrots'), food: { hunger: 3, saturation: 3.6 } })
  api.item({ ...seed('potato', 'potatoes'), food: { hunger: 1, saturation: 0.6 } })
  api.item({ name: 'beetroot', food: { hunger: 1, saturation: 1.2 } })
  api.item({ name: 'melon_slice', food: { hunger: 2, saturation: 1.2 } })
  // Whether a block takes it is up to the simulation, which asks with the event `fertilised`.
  api.item({ name: 'bone_meal', use: ({ hit }) => hit !== null })

  api.recipe({ result: 'bone_meal', count: 3, ingredients: ['bone'] })
  api.recipe({ result: 'melon_seeds', ingredients: ['melon_slice'] })
  api.recipe({ result: 'pumpkin_seeds', count: 4, ingredients: ['pumpkin'] })
}
