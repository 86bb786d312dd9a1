import type { Content } from './content'
import type { Recipe } from './recipes'

/** Every recipe, by its id: those of the grid, and then those of smelting and of brewing. */
export function recipeBookOf({ recipes, smelting, brewing, screens }: Content): readonly Recipe[] {
  const stationFor = (kind: string) => [...screens.values()].find(({ stationOf }) => stationOf === kind)?.name ?? kind
  const [smelter, brewer] = ['smelting', 'brewing'].map(stationFor)
  const processes = [
    ...smelting.all.map(({ inputs, result }) => ({ station: smelter, cells: [inputs], item: result })),
    ...brewing.all.map((brew) => ({ station: brewer, cells: [brew.with, brew.from], item: brew.result })),
  ]
  return recipes.all.concat(
    processes.map(({ station, cells, item }, i) => ({
      id: recipes.all.length + i,
      result: { item, count: 1 },
      isShapeless: false,
      width: 1,
      height: cells.length,
      cells,
      station,
    })),
  )
}
