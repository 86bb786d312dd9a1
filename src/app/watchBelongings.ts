import type { GameHandle } from '../client/GameHandle'
import type { Stores } from '../client/stores'
import { distanceBetween } from '../world/coords'
import { DROP_LIFETIME } from '../world/time'

/** They have scattered about so far. */
const NEAR = 3

/** Keeps `player.belongings` from a death that has left things behind, until they are reached or gone. Gives the function that stops it. */
export function watchBelongings(game: GameHandle, { player: store }: Stores) {
  const { player, world } = game
  const forget = () => store.setState({ belongings: null })
  let [hadThings, ticksLeft] = [false, 0]
  const stops = [
    game.on('death', ({ cause }) => {
      if (!hadThings || world.rules.keepInventory || cause === 'lava' || cause === 'void') return
      ticksLeft = DROP_LIFETIME
      store.setState({ belongings: { ...player.position, dimension: player.dimension } })
    }),
    game.on('tick', () => {
      if (player.death) return
      hadThings = player.inventory.some(Boolean)
      const { belongings } = store.getState()
      if (belongings && (--ticksLeft < 0 || distanceBetween(belongings, player.position) < NEAR)) forget()
    }),
    forget,
  ]
  return () => stops.forEach((stop) => stop())
}
