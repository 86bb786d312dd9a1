import { parseOption } from '../errors'

export const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator'] as const
export type GameMode = (typeof GAME_MODES)[number]

export interface Abilities {
  mayFly: boolean
  mayBuild: boolean
  /** Digs at once, takes any item, and never runs out. */
  isUnlimited: boolean
  /** Always flies, and passes through blocks. */
  isGhost: boolean
  /** In blocks, from the eye. */
  reach: number
}

const ON_FOOT: Abilities = { mayFly: false, mayBuild: true, isUnlimited: false, isGhost: false, reach: 4.5 }

export const ABILITIES: Record<GameMode, Abilities> = {
  survival: ON_FOOT,
  creative: { ...ON_FOOT, mayFly: true, isUnlimited: true, reach: 5 },
  adventure: { ...ON_FOOT, mayBuild: false },
  spectator: { ...ON_FOOT, mayFly: true, mayBuild: false, isGhost: true },
}

export const parseGameMode = (text: string) => parseOption('mode', GAME_MODES, text)
