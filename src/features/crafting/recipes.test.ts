import { expect, test } from 'vitest'
import { loadContent } from '../content'

const { recipes } = await loadContent()

/** A recipe's grid, with the choice of each cell that `pick` makes. */
const gridOf = ({ cells, width, height }, pick) =>
  Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).map((cell) => cell && pick(cell)))

test('no recipe is hidden by another that takes the same grid', () => {
  const hidden = recipes.all.flatMap((recipe) => {
    const choices = Math.max(...recipe.cells.map((cell) => cell?.length ?? 0))
    const grids = Array.from({ length: choices }, (_, i) => gridOf(recipe, (cell) => cell[i % cell.length]))
    const winners = grids.map((grid) => recipes.match(grid)).filter((winner) => winner !== recipe)
    return winners.map((winner) => `${recipe.result.item} by ${winner?.result.item}`)
  })
  expect(hidden).toEqual([])
})
