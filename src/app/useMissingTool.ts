import { useCallback, useSyncExternalStore } from 'react'
import type { Client } from '../client/Client'
import { canHarvest, digTicks, toolOf } from '../world/player/digging'
import { useSession } from './hooks'

/** A shorter blow is a stray click. */
const EARNEST_TICKS = 6

function wastedBlockOf({ player, replica: { content } }: Client) {
  if (!player.digging) return undefined
  const { block } = content.blocks.states[player.digging.state]
  const tool = toolOf(content, player.inventory[player.selectedSlot])
  const isEarnest = player.digging.progress * digTicks(block, tool) >= EARNEST_TICKS
  return isEarnest && !canHarvest(block, tool) ? block : undefined
}

/** While the player digs a block that will give them nothing: its name, and the first tool that would harvest it. */
export function useMissingTool() {
  const { client } = useSession()
  const subscribe = useCallback((look: () => void) => client.events.on('tick', look), [client])
  const block = useSyncExternalStore(subscribe, () => wastedBlockOf(client))
  const item = block && [...client.replica.content.items.values()].find(({ tool }) => canHarvest(block, tool))
  return item ? { block: block.name, tool: item.name } : null
}
