import { blockAt } from '../../world/BlockView'
import type { ContentApi, ContentFeature } from '../../world/content'
import type { ItemUse } from '../../world/items'
import { give, spend } from '../../world/player/hands'
import { ABILITIES } from '../../world/player/modes'
import { spelledOut } from '../../world/spelledOut'
import { PATTERNS, shaped, shapeless } from '../crafting/patterns'
import { dipOf } from '../fluids/buckets'
import { THROWN } from '../projectiles/content'
import { BREWS, POTIONS, splashOf, WATER, type Potion } from './potions'
import { BOTTLES, FUEL, INGREDIENT } from './slots'
import { fitsSlot, STAND } from './stand'

/** A bottle takes too little to drain its source. */
function fill(use: ItemUse) {
  const { world, player } = use
  const hit = dipOf(use)
  if (!hit || blockAt(world, hit.block).block.name !== 'water') return false
  if (ABILITIES[player.mode].isUnlimited) give(world, player, { item: WATER, count: 1 })
  else spend(world, player, use.slot, WATER)
  return true
}

function titleOf({ name, title: [before, after] }: Potion, isSplash: boolean) {
  const words = [spelledOut(before), isSplash && 'Splash', name === WATER ? 'Water Bottle' : 'Potion']
  return [...words, after && `of ${spelledOut(after)}`].filter(Boolean).join(' ')
}

function addPotion(api: ContentApi, potion: Potion, isSplash: boolean) {
  const { contents, badge, doses } = potion
  const [name, icon] = [potion.name, `potion_${contents}`].map((id) => (isSplash ? splashOf(id) : id))
  const food = { hunger: 0, saturation: 0, isAlwaysEdible: true, effects: doses }
  api.item({
    ...(isSplash
      ? { ...THROWN, tags: ['potions'], splash: doses }
      : { tags: ['potions', 'drinks'], food, leftover: 'glass_bottle' }),
    name,
    icon,
    badge: badge && `potion_${badge}`,
    maxStack: 1,
  })
  api.displayName(name, titleOf(potion, isSplash))
}

export const brewery: ContentFeature = (api) => {
  api.block(STAND)
  api.screen({
    name: STAND.name,
    singles: BOTTLES,
    stationOf: 'brewing',
    recipeSlots: [[INGREDIENT], BOTTLES],
    accepts: fitsSlot,
    shiftTargets: (stack, content) => [FUEL, INGREDIENT, ...BOTTLES].filter((slot) => fitsSlot(slot, stack, content)),
  })
  api.item({ name: 'glass_bottle', use: fill, changesNoBlocks: true })
  api.item({ name: 'fermented_spider_eye' })
  api.item({ name: 'glistering_melon_slice' })
  for (const isSplash of [false, true]) for (const potion of POTIONS) addPotion(api, potion, isSplash)
  BREWS.forEach((brew) => api.brewing(brew))
  api.recipe(shaped(STAND.name, 1, [' A ', 'BBB'], 'blaze_rod', '#stone_tool_materials'))
  api.recipe(shaped('glass_bottle', 3, PATTERNS.vessel, 'glass'))
  api.recipe(shapeless('fermented_spider_eye', 1, 'spider_eye', 'brown_mushroom', 'sugar'))
  api.recipe(shaped('glistering_melon_slice', 1, PATTERNS.around, 'gold_nugget', 'melon_slice'))
}
