import type { Dye } from '../colours/dyes'
import { PATTERNS, shaped, shapeless } from '../crafting/patterns'

const PIGMENTS: Record<string, Dye> = {
  bone_meal: 'white',
  ink_sac: 'black',
  cocoa_beans: 'brown',
  beetroot: 'red',
  lapis_lazuli: 'blue',
}

/** Mixing gives as many dyes as it takes. */
const MIXTURES: readonly (readonly [result: Dye, ...parts: Dye[]])[] = [
  ['light_gray', 'gray', 'white'],
  ['light_gray', 'black', 'white', 'white'],
  ['gray', 'black', 'white'],
  ['orange', 'red', 'yellow'],
  ['lime', 'green', 'white'],
  ['cyan', 'blue', 'green'],
  ['light_blue', 'blue', 'white'],
  ['purple', 'blue', 'red'],
  ['magenta', 'purple', 'pink'],
  ['magenta', 'blue', 'red', 'pink'],
  ['magenta', 'blue', 'red', 'red', 'white'],
  ['pink', 'red', 'white'],
]

export const MATERIAL_RECIPES = [
  shaped('stick', 4, PATTERNS.pair, '#planks'),
  shaped('bowl', 4, PATTERNS.vessel, '#planks'),
  shaped('paper', 3, PATTERNS.row, 'sugar_cane'),
  shapeless('sugar', 1, 'sugar_cane'),
  shapeless('book', 1, 'paper', 'paper', 'paper', 'leather'),
  ...Object.entries(PIGMENTS).map(([item, dye]) => shapeless(`${dye}_dye`, 1, item)),
  ...MIXTURES.map(([dye, ...parts]) => shapeless(`${dye}_dye`, parts.length, ...parts.map((part) => `${part}_dye`))),
]
