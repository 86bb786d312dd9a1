import type { Random } from '../generation/random'
import { resolve, type Amount, type BlockState, type Drop, type Fortune, type ToolKind } from './definition'

export const rollAmount = (amount: Amount, random: Random) =>
  typeof amount === 'number' ? amount : random.int(...amount)

export function dropTableOf({ block, properties }: BlockState): readonly Drop[] {
  const { name, item = name, drops = item ? { item } : null } = block
  return [resolve(drops, properties) ?? []].flat()
}

/** What silk touch gets of a block, if that makes a difference. */
export function silkDropOf({ block, properties }: BlockState): Drop | undefined {
  const drop = resolve(block.silkTouch ?? false, properties)
  return drop === true ? { item: block.item || block.name } : drop || undefined
}

/** What a block gives this time. */
export const rollDrops = (state: BlockState, random: Random, heldTool?: ToolKind) =>
  rollTable(dropTableOf(state), random, heldTool)

function withFortune(count: number, { multiplies, adds = 0, most = Infinity }: Fortune, level: number, random: Random) {
  const factor = multiplies ? Math.max(1, random.int(0, level + 1)) : 1
  return Math.min(most, count * factor + random.int(0, adds * level))
}

/** `level` is that of the tool's fortune, and whole. */
export function rollTable(table: readonly Drop[], random: Random, heldTool?: ToolKind, level = 0) {
  const stacks: { item: string; count: number }[] = []
  const lines = table.flatMap((line) => Array<Drop>(line.fortune?.repeats ? level + 1 : 1).fill(line))
  for (const { item, count: amount = 1, chance: plainChance, tool, isInstead, fortune } of lines) {
    const chance = fortune?.chances?.slice(0, level).at(-1) ?? plainChance
    if ((tool && tool !== heldTool) || (chance !== undefined && !random.chance(chance))) continue
    const rolled = rollAmount(amount, random)
    const count = fortune && level > 0 ? withFortune(rolled, fortune, level, random) : rolled
    if (count > 0) stacks.push({ item, count })
    if (isInstead) break
  }
  return stacks
}
