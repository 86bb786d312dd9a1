import { useEffect, useState } from 'react'
import { useGame, useGameActions, useGameEvent, useGameState, useItems } from '../../app/hooks'
import { FIRST_DAY } from '../../app/lessons'
import { useMissingTool } from '../../app/useMissingTool'
import { OVERWORLD } from '../../world/dimensions'
import { DAY_TICKS } from '../../world/time'
import type { Strings } from '../strings'
import { useDisplayName, useStrings } from '../useStrings'
import { useGoal } from './goals'
import { useWayBack } from './useWayBack'

/** The last minute and a half before monsters are about. */
const DUSK = { from: 11_200, to: 13_000 }
const PECKISH = 14

function useIsDusk() {
  const { world } = useGame()
  const isNow = () => world.time % DAY_TICKS >= DUSK.from && world.time % DAY_TICKS < DUSK.to
  const [isDusk, setIsDusk] = useState(isNow)
  useGameEvent('tick', () => setIsDusk(isNow()))
  return isDusk
}

/** What a player in survival most needs to hear: why digging is in vain, where their things are, a danger, or else the next step of their first day. */
export function useAdvice(how: Strings['guide']['byTouch']) {
  const { guide } = useStrings()
  const displayName = useDisplayName()
  const { factsOf } = useItems()
  const { changeSettings } = useGameActions()
  const [goal, missing, wayBack, isDusk] = [useGoal(), useMissingTool(), useWayBack(), useIsDusk()]
  const learned = useGameState(({ settings }) => settings.learned)
  const slots = useGameState(({ inventory }) => inventory.slots)
  const isHungry = useGameState(({ player }) => player.hunger <= PECKISH && !player.achievements.includes('eat'))
  const fearsNight = useGameState(
    ({ player, world }) =>
      player.dimension === OVERWORLD &&
      world.difficulty !== 'peaceful' &&
      world.rules.doDaylightCycle &&
      !player.achievements.includes('sleep'),
  )

  useEffect(() => {
    if (goal === null) changeSettings({ learned: [...learned, FIRST_DAY] })
  }, [goal, learned, changeSettings])

  if (missing) return guide.needsTool(displayName(missing.block), displayName(missing.tool))
  if (wayBack) return wayBack
  if (isDusk && fearsNight) return guide.dusk
  if (isHungry) {
    const meal = slots.find((stack) => {
      const food = stack && factsOf(stack.item).food
      return food && food.hunger > 0 && !food.effects
    })
    return meal ? guide.eat(how, displayName(meal.item)) : guide.findFood(how)
  }
  if (goal === 'craft_pickaxe' && slots.some((stack) => stack?.item === 'crafting_table')) return guide.placeTable(how)
  if (goal) return guide.goals[goal](how)
  return learned.includes(FIRST_DAY) && !learned.includes('achievements') ? guide.more(how) : undefined
}
