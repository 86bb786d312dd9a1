import type { Target } from '../../sim/entities/targets'
import { ENDLESS, type Dose, type Effect, type Effects } from '../../world/boosts'

declare module '../../sim/events' {
  interface WorldEvents {
    /**
     * A player or a creature is to get an effect. `share` weakens it, as towards the edge of a splash. An ambient one,
     * such as a beacon's, is renewed again and again, so it shows less and never looks about to end.
     */
    dosed: Dose & { target: Target; share?: number; giver?: Target; isAmbient?: boolean }
    /** An effect does its work: an instant one as it is given, and one with an `interval` each time that has passed. */
    affected: { target: Target; effect: string; level: number; share: number; giver?: Target }
  }
}

/** The stronger of two doses is on top, or of equals the longer. The other is kept only if it will outlast it. */
export function layered(had: Effect | undefined, dose: Effect): Effect {
  if (!had) return dose
  if (dose.level < had.level) return dose.ticks > had.ticks ? { ...had, beneath: layered(had.beneath, dose) } : had
  if (dose.ticks >= had.ticks) return layered(had.beneath, dose)
  return dose.level > had.level ? { ...dose, beneath: had } : had
}

function runDown(effect: Effect | undefined, ticks: number): Effect | undefined {
  if (!effect || effect.ticks >= ENDLESS) return effect
  const { beneath, ...top } = effect
  const rest = runDown(beneath, ticks)
  return top.ticks > ticks ? { ...top, ticks: top.ticks - ticks, ...(rest && { beneath: rest }) } : rest
}

/** What is left of them so many ticks later. */
export function after(effects: Effects, ticks: number): Effects {
  const left: Record<string, Effect> = {}
  for (const name in effects) {
    const effect = runDown(effects[name], ticks)
    if (effect) left[name] = effect
  }
  return left
}
