import type { ContentFeature } from '../../world/content'
import { PATTERNS, shaped, shapeless } from '../crafting/patterns'
import { FLAG, SIDES } from '../shapes/directions'
import { facingPlayer } from '../shapes/family'
import { rock } from '../stone/rock'
import { FUELS, SMELTING } from './recipes'
import { FUEL, INPUT, OUTPUT } from './slots'

const oven = (name: string, side: string, end: string) =>
  rock(name, 3.5, {
    ...facingPlayer(name),
    properties: { facing: SIDES, lit: FLAG },
    iconProperties: { facing: 'south' },
    tags: ['furnaces'],
    textures: ({ facing, lit }) => ({ [facing]: lit === 'true' ? 'furnace_front_lit' : 'furnace_front', side, end }),
    light: ({ lit }) => (lit === 'true' ? [13, 11, 8] : [0, 0, 0]),
    glowing: ['furnace_front_lit'],
    use: () => true,
  })

export const furnace: ContentFeature = (api) => {
  api.block(oven('furnace', 'furnace_side', 'furnace_top'))
  api.block(oven('smoker', 'spruce_log', 'furnace_top'))
  api.block(oven('blast_furnace', 'polished_basalt', 'polished_basalt_top'))
  api.recipe(shapeless('smoker', 1, 'furnace', '#logs'))
  api.recipe(shapeless('blast_furnace', 1, 'furnace', 'iron_ingot'))
  api.screen({
    name: 'furnace',
    outputs: [OUTPUT],
    stationOf: 'smelting',
    recipeSlots: [[INPUT]],
    accepts: (slot, { item }, { smelting }) => slot !== FUEL || smelting.burnTicks(item) > 0,
    shiftTargets({ item }, { smelting }) {
      if (smelting.recipeFor(item)) return [INPUT]
      return smelting.burnTicks(item) > 0 ? [FUEL] : []
    },
  })
  api.recipe(shaped('furnace', 1, PATTERNS.ring, '#stone_tool_materials'))
  SMELTING.forEach(api.smelting)
  for (const [ingredient, ticks] of FUELS) api.fuel(ingredient, ticks)
}
