import { BlockRegistry, normalizeId } from './blocks/BlockRegistry'
import { BlockShapes } from './blocks/BlockShapes'
import type { BlockDefinition } from './blocks/definition'
import { compileFluidAmounts } from './blocks/fluid'
import { compileKinds } from './blocks/kinds'
import type { EffectDefinition, EnchantmentDefinition } from './boosts'
import { Brewing, type BrewingDefinition } from './brewing'
import { HOME, type Dimension } from './dimensions'
import { define } from './errors'
import type { StructureDefinition } from './generation/structures'
import type { StageDefinition, TerrainFactory } from './generation/terrain'
import type { Item, ItemDefinition } from './items'
import type { AchievementDefinition } from './progress'
import { recipeBookOf } from './recipeBook'
import { Recipes, type Ingredient, type Recipe, type RecipeDefinition } from './recipes'
import type { ScreenDefinition } from './screens/definition'
import { Smelting, type Fuel, type SmeltingDefinition } from './smelting'
import type { VehicleDefinition } from './vehicles'

/** What a feature may register in every thread: the things that exist, as opposed to what they do. */
export interface ContentApi {
  /** Adds a block, and an item of the same name unless the definition says otherwise. */
  block(definition: BlockDefinition): void
  /** Adds an item that is no block. */
  item(definition: ItemDefinition): void
  /** Names the block picker's tab for the items that this feature adds from here on. It is `other` by default. */
  category(name: string): void
  recipe(definition: RecipeDefinition): void
  smelting(definition: SmeltingDefinition): void
  /** Lets an item, or those with a `#tag`, burn in a furnace. The last entry for an item holds, and 0 ticks rules it out. */
  fuel(ingredient: Ingredient, ticks: number): void
  brewing(definition: BrewingDefinition): void
  effect(definition: EffectDefinition): void
  enchantment(definition: EnchantmentDefinition): void
  achievement(definition: AchievementDefinition): void
  /** Adds the rules of a screen that a block opens. */
  screen(definition: ScreenDefinition): void
  /** Lets the entity type of the same name be ridden. */
  vehicle(definition: VehicleDefinition): void
  /** Adds a kind of world, for the `terrain` option. */
  terrain(name: string, create: TerrainFactory): void
  dimension(definition: Dimension): void
  structure(definition: StructureDefinition): void
  /** Adds a stage of generation to existing kinds of world. */
  stage(definition: StageDefinition): void
  /** What players call a block, an item or a tab whose id does not spell it out. The host's strings come first. */
  displayName(id: string, name: string): void
}

export type ContentFeature = (api: ContentApi) => void

const OTHER = 'other'

/** Everything that features have registered, compiled. Immutable, and the same in every thread. */
export class Content {
  readonly blocks: BlockRegistry
  readonly shapes: BlockShapes
  readonly kinds: Uint8Array
  readonly fluidAmounts: Uint8Array
  readonly items = new Map<string, Item>()
  readonly effects = new Map<string, EffectDefinition>()
  readonly enchantments = new Map<string, EnchantmentDefinition>()
  readonly achievements = new Map<string, AchievementDefinition>()
  readonly screens = new Map<string, ScreenDefinition>()
  readonly vehicles = new Map<string, VehicleDefinition>()
  readonly dimensions = new Map([[HOME.name, HOME]])
  readonly structures = new Map<string, StructureDefinition>()
  readonly displayNames = new Map<string, string>()
  private readonly stages = new Map<string, StageDefinition>()
  private readonly recipeDefinitions: RecipeDefinition[] = []
  private compiledRecipes?: Recipes
  private readonly smeltingDefinitions: SmeltingDefinition[] = []
  private readonly fuels: Fuel[] = []
  private compiledSmelting?: Smelting
  private readonly brewingDefinitions: BrewingDefinition[] = []
  private compiledBrewing?: Brewing
  private compiledBook?: readonly Recipe[]
  private readonly terrains = new Map<string, TerrainFactory>()

  constructor(features: readonly ContentFeature[]) {
    const definitions = new Map<string, BlockDefinition>()
    let category = OTHER
    const api: ContentApi = {
      block: (definition) => {
        define(definitions, 'block', definition.name, definition)
        const { name, item, icon, tags } = definition
        if (item === undefined) api.item({ name, block: name, icon, tags })
      },
      item: (definition) => define(this.items, 'item', definition.name, { maxStack: 64, category, ...definition }),
      category: (name) => void (category = name),
      recipe: (definition) => void this.recipeDefinitions.push(definition),
      smelting: (definition) => void this.smeltingDefinitions.push(definition),
      fuel: (ingredient, ticks) => void this.fuels.push({ ingredient, ticks }),
      brewing: (definition) => void this.brewingDefinitions.push(definition),
      effect: (definition) => define(this.effects, 'effect', definition.name, definition),
      enchantment: (definition) => define(this.enchantments, 'enchantment', definition.name, definition),
      achievement: (definition) => {
        const { name, parent } = definition
        if (parent !== undefined && !this.achievements.has(parent))
          throw new Error(`The achievement "${name}" follows "${parent}", which must be added before it.`)
        define(this.achievements, 'achievement', name, definition)
      },
      screen: (definition) => define(this.screens, 'screen', definition.name, definition),
      vehicle: (definition) => define(this.vehicles, 'vehicle', definition.name, definition),
      terrain: (name, create) => define(this.terrains, 'terrain', name, create),
      dimension: (definition) => define(this.dimensions, 'dimension', definition.name, definition),
      structure: (definition) => define(this.structures, 'structure', definition.name, definition),
      stage: (definition) => define(this.stages, 'stage', definition.name, definition),
      displayName: (id, name) => void this.displayNames.set(id, name),
    }
    for (const feature of features) {
      category = OTHER
      feature(api)
    }
    this.blocks = new BlockRegistry([...definitions.values()])
    this.shapes = new BlockShapes(this.blocks)
    this.kinds = compileKinds(this.blocks)
    this.fluidAmounts = compileFluidAmounts(this.blocks, this.kinds)
  }

  /** Compiled on first use, since most threads never craft. */
  get recipes() {
    return (this.compiledRecipes ??= new Recipes(this.recipeDefinitions, this.items))
  }

  get smelting() {
    return (this.compiledSmelting ??= new Smelting(this.smeltingDefinitions, this.fuels, this.recipes))
  }

  get brewing() {
    return (this.compiledBrewing ??= new Brewing(this.brewingDefinitions, this.recipes))
  }

  get recipeBook() {
    return (this.compiledBook ??= recipeBookOf(this))
  }

  /** An item that nothing defines does not stack any higher than it came. */
  maxStackOf(item: string) {
    return this.items.get(item)?.maxStack ?? 1
  }

  /** The item that people mean by some text. */
  item(text: string) {
    const item = this.items.get(normalizeId(text))
    if (!item) throw new Error(`Unknown item "${text}".`)
    return item
  }

  /** The name of the item that stands for a block state, if one does. */
  itemOf(state: number) {
    const { name, item = name } = this.blocks.states[state].block
    return item || undefined
  }

  get stageNames() {
    return [...this.stages.keys()]
  }

  get terrainNames() {
    return [...this.terrains.keys()]
  }

  /** The stages that have been added to a terrain, in the order in which they run. */
  stagesOf(terrain: string) {
    return [...this.stages.values()]
      .filter(({ terrains = ['default'] }) => terrains.includes(terrain))
      .sort((a, b) => (a.order ?? 0) - (b.order ?? 0) || (a.name < b.name ? -1 : 1))
  }

  terrain(name: string) {
    const create = this.terrains.get(name)
    if (!create) throw new Error(`Unknown terrain "${name}". Choose from ${this.terrainNames.join(', ')}.`)
    return create
  }
}
