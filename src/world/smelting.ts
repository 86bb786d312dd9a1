import type { Ingredient, Recipes } from './recipes'

const DEFAULT_TICKS = 200

export interface SmeltingDefinition {
  input: Ingredient
  result: string
  /** The points that each item gives. Fractions add up. None by default. */
  experience?: number
  /** 200 by default. */
  ticks?: number
}

export interface SmeltingRecipe extends Required<Omit<SmeltingDefinition, 'input'>> {
  inputs: readonly string[]
}

export interface Fuel {
  ingredient: Ingredient
  ticks: number
}

/** What a furnace makes and what it burns, with tags resolved. Of two entries for one item, the later holds. */
export class Smelting {
  readonly all: readonly SmeltingRecipe[]
  private readonly byInput: ReadonlyMap<string, SmeltingRecipe>
  private readonly fuelTicks: ReadonlyMap<string, number>

  constructor(definitions: readonly SmeltingDefinition[], fuels: readonly Fuel[], recipes: Pick<Recipes, 'itemsFor'>) {
    this.all = definitions.map(({ input, result, experience = 0, ticks = DEFAULT_TICKS }) => ({
      inputs: recipes.itemsFor(input),
      result: recipes.itemsFor(result)[0],
      experience,
      ticks,
    }))
    this.byInput = new Map(this.all.flatMap((recipe) => recipe.inputs.map((item) => [item, recipe])))
    this.fuelTicks = new Map(
      fuels.flatMap(({ ingredient, ticks }) => recipes.itemsFor(ingredient).map((item) => [item, ticks])),
    )
  }

  recipeFor(item: string) {
    return this.byInput.get(item)
  }

  /** 0 for an item that is no fuel. */
  burnTicks(item: string) {
    return this.fuelTicks.get(item) ?? 0
  }
}
