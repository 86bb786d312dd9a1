import { useGame, useGameState } from '../../app/hooks'
import { FIRST_DAY } from '../../app/lessons'

/**
 * The first day of survival, by the achievement that ends each step. Each has what to craft for it, and then what that
 * is made of: an item, or `#` and a tag.
 */
export const GOALS = {
  get_wood: [],
  craft_planks: ['#planks'],
  craft_table: ['crafting_table', '#planks'],
  craft_pickaxe: ['#pickaxes', 'stick', '#planks'],
  get_stone: [],
  craft_sword: ['#swords', 'stick', '#planks'],
  craft_furnace: ['furnace'],
  craft_torch: ['torch', 'stick', 'charcoal'],
}

export type Goal = keyof typeof GOALS

/** The step that a new player is at: null once all are behind them, and undefined if they are not being led. */
export function useGoal(): Goal | null | undefined {
  const { achievements } = useGame().world
  const earned = useGameState(({ player }) => player.achievements)
  const isLed = useGameState(
    ({ player, settings }) => player.mode === 'survival' && settings.hints && !settings.learned.includes(FIRST_DAY),
  )
  // Whoever has found a table in a village need not make one.
  const isBehind = (goal: string): boolean =>
    earned.includes(goal) || achievements.some(({ name, parent }) => parent === goal && isBehind(name))
  return isLed ? ((Object.keys(GOALS) as Goal[]).find((goal) => !isBehind(goal)) ?? null) : undefined
}
