import { Behaviour, type BehaviourFeature } from '../sim/behaviour'
import { achievements } from './achievements/behaviour'
import { animals } from './animals/behaviour'
import { smithing } from './anvil/behaviour'
import { boats } from './boats/behaviour'
import { brewing } from './brewing/behaviour'
import { dressing } from './armour/behaviour'
import { body } from './body/behaviour'
import { storing } from './chests/behaviour'
import { sleeping } from './beds/behaviour'
import { worldBorder } from './border/behaviour'
import { fighting } from './combat/behaviour'
import { commands } from './commands/behaviour'
import { craftingTables } from './crafting/behaviour'
import { creatures } from './creatures/behaviour'
import { decorating } from './decoration/behaviour'
import { dragonFight } from './dragon/behaviour'
import { drops } from './drops/behaviour'
import { editing } from './editing/behaviour'
import { dosing } from './effects/behaviour'
import { enchantCommand } from './enchantments/behaviour'
import { endPassages } from './end/behaviour'
import { enchanting } from './enchanting/behaviour'
import { enderLore } from './ender/behaviour'
import { experience } from './experience/behaviour'
import { explosions } from './explosions/behaviour'
import { setting } from './colours/behaviour'
import { falling } from './falling/behaviour'
import { farmLife } from './farming/behaviour'
import { angling } from './fishing/behaviour'
import { burning } from './fire/behaviour'
import { flowing } from './fluids/behaviour'
import { fortressLife } from './fortress/behaviour'
import { smelting } from './furnace/behaviour'
import { conveying } from './hoppers/behaviour'
import { horses } from './horses/behaviour'
import { marking } from './marks/behaviour'
import { circuits } from './redstone/behaviour'
import { doors } from './shapes/behaviour'
import { landscape } from './landscape/behaviour'
import { featuresBesides, type Latecomer } from './latecomers'
import { mapping } from './maps/behaviour'
import { abandonedCarts } from './mineshafts/behaviour'
import { monsters } from './monsters/behaviour'
import { anchors } from './nether/behaviour'
import { shining } from './beacon/behaviour'
import { discPlaying } from './jukebox/behaviour'
import { notes } from './notes/behaviour'
import { signWriting } from './signs/behaviour'
import { soilLife } from './soil/behaviour'
import { pets } from './pets/behaviour'
import { pushing } from './pistons/behaviour'
import { plantLife } from './plants/behaviour'
import { projectiles } from './projectiles/behaviour'
import { railways } from './rails/behaviour'
import { spawning } from './spawning/behaviour'
import { statistics } from './statistics/behaviour'
import { furnishing } from './structures/behaviour'
import { support } from './support/behaviour'
import { switching } from './switches/behaviour'
import { carving } from './tools/behaviour'
import { travelling } from './travel/behaviour'
import { treeLife } from './trees/behaviour'
import { vehicles } from './vehicles/behaviour'
import { villagers } from './villagers/behaviour'
import { weather } from './weather/behaviour'
import { wildlife } from './wildlife/behaviour'

/** Whatever brings a name that the first release did not have, or needs content that does. */
export const LATER_BEHAVIOUR: Latecomer<BehaviourFeature>[] = []

/** The built-in behaviour, followed by that of plugins, which have `taken` these names. */
export const createBehaviour = (plugins: readonly BehaviourFeature[] = [], taken: readonly string[] = []) =>
  new Behaviour([
    commands,
    editing,
    spawning,
    travelling,
    endPassages,
    sleeping,
    worldBorder,
    falling,
    setting,
    soilLife,
    anchors,
    landscape,
    doors,
    craftingTables,
    enchanting,
    smithing,
    signWriting,
    marking,
    decorating,
    support,
    storing,
    enderLore,
    smelting,
    brewing,
    conveying,
    dressing,
    enchantCommand,
    flowing,
    burning,
    plantLife,
    treeLife,
    body,
    fighting,
    carving,
    drops,
    experience,
    farmLife,
    angling,
    mapping,
    explosions,
    projectiles,
    weather,
    circuits,
    switching,
    notes,
    discPlaying,
    shining,
    pushing,
    creatures,
    dosing,
    wildlife,
    pets,
    monsters,
    fortressLife,
    dragonFight,
    animals,
    boats,
    horses,
    railways,
    abandonedCarts,
    vehicles,
    villagers,
    furnishing,
    ...featuresBesides(LATER_BEHAVIOUR, taken),
    // They come last, to see what the others have made of an event.
    statistics,
    achievements,
    ...plugins,
  ])
