/** Throws at a number that is not one, and at a stack that is empty, overfull or worn out. */
function checkData(content, data, path) {
  if (Number.isNaN(data)) throw new Error(`${path} is ${data}.`)
  if (typeof data !== 'object' || !data) return
  if (typeof data.item === 'string' && 'count' in data) {
    const { maxStack, durability = 1 } = content.item(data.item)
    const { count, damage = 0 } = data
    if (!Number.isInteger(count) || count < 1 || count > maxStack || damage < 0 || damage >= durability)
      throw new Error(`${path} is the stack ${JSON.stringify(data)}.`)
  }
  for (const key in data) checkData(content, data[key], `${path}.${key}`)
}

/** Every column that is open, in any dimension. */
export const openColumnsOf = ({ lands }) =>
  [...lands].flatMap(([dimension, { world }]) =>
    [...world.columns.entries.values()].flatMap(({ column }) => (column ? [{ dimension, world, column }] : [])),
  )

/** Looks through all that players, blocks and entities hold. */
export function checkValues(simulation) {
  const { content } = simulation.world
  for (const player of simulation.players) {
    checkData(content, player, player.name)
    for (const bar of ['health', 'hunger', 'saturation'])
      if (player[bar] < 0 || player[bar] > 20) throw new Error(`The ${player.name}'s ${bar} is ${player[bar]}.`)
  }
  for (const { dimension, world, column } of openColumnsOf(simulation))
    checkData(content, world.columns.extrasOf(column), `${dimension} ${column.cx},${column.cz}`)
}
