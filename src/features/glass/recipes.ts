import { DYES } from '../colours/dyes'
import { PATTERNS, shaped } from '../crafting/patterns'

const panesOf = (glass: string) => shaped(`${glass}_pane`, 16, PATTERNS.twoRows, glass)

export const GLASS_RECIPES = [
  panesOf('glass'),
  ...DYES.flatMap((dye) => [
    ...['glass', 'glass_pane'].map((clear) =>
      shaped(`${dye}_stained_${clear}`, 8, PATTERNS.around, clear, `${dye}_dye`),
    ),
    panesOf(`${dye}_stained_glass`),
  ]),
]
