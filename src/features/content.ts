import { Content, type ContentFeature } from '../world/content'
import { achievementTree } from './achievements/content'
import { animals, dairy } from './animals/content'
import { beacon } from './beacon/content'
import { anvils } from './anvil/content'
import { beds } from './beds/content'
import { boats } from './boats/content'
import { brewery } from './brewing/content'
import { chests } from './chests/content'
import { armour } from './armour/content'
import { colours } from './colours/content'
import { shield } from './combat/content'
import { crafting } from './crafting/content'
import { decoration } from './decoration/content'
import { dragonEggBlock } from './dragon/content'
import { wand } from './editing/content'
import { explosives } from './explosions/content'
import { enderGoods } from './ender/content'
import { farming } from './farming/content'
import { fishing } from './fishing/content'
import { fittings } from './fittings/content'
import { fire } from './fire/content'
import { fluids } from './fluids/content'
import { food } from './food/content'
import { fortresses, fortressGoods } from './fortress/content'
import { furnace } from './furnace/content'
import { furniture } from './furniture/content'
import { glass } from './glass/content'
import { hoppers } from './hoppers/content'
import { horses } from './horses/content'
import { landscape } from './landscape/content'
import { featuresBesides, type Latecomer } from './latecomers'
import { lights } from './lights/content'
import { maps } from './maps/content'
import { materials } from './materials/content'
import { mineshafts } from './mineshafts/content'
import { monsterEggs, slimeGoods } from './monsters/content'
import { effects } from './effects/content'
import { enchantingTable } from './enchanting/content'
import { enchantments } from './enchantments/content'
import { end } from './end/content'
import { nether } from './nether/content'
import { jukebox } from './jukebox/content'
import { noteBlock } from './notes/content'
import { ores } from './ores/content'
import { pets } from './pets/content'
import { pistons } from './pistons/content'
import { plants } from './plants/content'
import { missiles } from './projectiles/content'
import { rails } from './rails/content'
import { redstone } from './redstone/content'
import { signs } from './signs/content'
import { soil } from './soil/content'
import { stone } from './stone/content'
import { strongholds } from './strongholds/content'
import { structures } from './structures/content'
import { switches } from './switches/content'
import { tools } from './tools/content'
import { portals } from './travel/content'
import { trees } from './trees/content'
import { spawnersAndTags } from './wildlife/content'
import { villagers } from './villagers/content'
import { villages } from './villages/content'
import { wood } from './wood/content'

const under =
  (category: string, feature: ContentFeature): ContentFeature =>
  (api) => {
    api.category(category)
    feature(api)
  }

/** In the order of the block picker, each under its tab there. */
const BUILT_IN: readonly ContentFeature[] = [
  under('nature', soil),
  under('building', stone),
  under('building', wood),
  under('materials', ores),
  under('materials', materials),
  under('materials', slimeGoods),
  under('materials', fortressGoods),
  under('colours', colours),
  under('colours', glass),
  under('furnishing', lights),
  under('furnishing', fittings),
  under('furnishing', furniture),
  under('furnishing', crafting),
  under('furnishing', furnace),
  under('furnishing', chests),
  under('furnishing', enderGoods),
  under('furnishing', beds),
  under('furnishing', signs),
  under('furnishing', decoration),
  under('machines', redstone),
  under('machines', pistons),
  under('machines', switches),
  under('machines', noteBlock),
  under('machines', jukebox),
  under('machines', hoppers),
  under('machines', rails),
  under('nature', trees),
  under('nature', plants),
  under('food', farming),
  under('gear', fishing),
  under('gear', maps),
  under('gear', fluids),
  under('gear', fire),
  under('gear', explosives),
  under('gear', missiles),
  under('gear', tools),
  under('gear', wand),
  under('gear', armour),
  under('gear', shield),
  under('gear', horses),
  under('magic', enchantingTable),
  under('magic', anvils),
  under('magic', enchantments),
  under('magic', effects),
  under('magic', beacon),
  under('magic', brewery),
  under('machines', boats),
  under('food', food),
  under('food', dairy),
  under('creatures', animals),
  under('creatures', spawnersAndTags),
  under('creatures', monsterEggs),
  under('creatures', pets),
  under('creatures', villagers),
  landscape,
  mineshafts,
  strongholds,
  under('building', structures),
  villages,
  achievementTree,
  under('nature', nether),
  portals,
  fortresses,
  under('nature', end),
  under('nature', dragonEggBlock),
]

/** Whatever brings a name that the first release did not have. */
export const LATER_CONTENT: Latecomer<ContentFeature>[] = []

/** The built-in content, followed by that of plugins, which have `taken` these names. */
export const createContent = (plugins: readonly ContentFeature[] = [], taken: readonly string[] = []) =>
  new Content([...BUILT_IN, ...featuresBesides(LATER_CONTENT, taken), ...plugins])
