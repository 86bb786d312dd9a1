import type { Vec3 } from '../world/coords'
import { canReach } from '../world/player/digging'
import type { Inventory } from '../world/player/inventory'
import { ABILITIES } from '../world/player/modes'
import type { PlayerWorld } from '../world/player/placing'
import type { Player } from '../world/player/Player'
import { isDead } from '../world/player/vitals'
import type { OpenScreen } from '../world/screens/definition'
import { Handling } from '../world/screens/Handling'

/** Ties an open screen to what it shows. */
export interface ScreenSource {
  /** The name of its `ScreenDefinition`. */
  type: string
  /** It closes when the player can no longer reach this block. */
  position: Vec3
  /** What it shows now. Null closes it, as when its block is gone. */
  read(): Partial<Omit<OpenScreen, 'type'>> | null
  /** Stores the slots after the player has changed them. */
  write?(slots: Inventory): void
  /** Stores the text that the player has written, as on a sign. */
  writeLines?(lines: string[]): void
  onClose?(): void
}

/**
 * The screens that players have open. A player holds only a copy of a container. It is read afresh just before each of
 * their actions and written back just after, so two players can never take the same item.
 */
export class Screens {
  private readonly open = new Map<Player, { source: ScreenSource; slots: Inventory }>()

  constructor(
    private readonly world: PlayerWorld,
    private readonly nameAt: (block: Vec3) => string | undefined,
  ) {}

  show(player: Player, source: ScreenSource) {
    this.close(player)
    this.open.set(player, { source, slots: [] })
    this.refresh(player)
  }

  sourceOf(player: Player) {
    return this.open.get(player)?.source
  }

  refresh(player: Player) {
    const open = this.open.get(player)
    if (!open) return
    const canLook = !isDead(player) && !ABILITIES[player.mode].isGhost
    const view = canLook && canReach(player, open.source.position) && open.source.read()
    if (!view) return this.close(player)
    const { chosen, text } = player.screen ?? {}
    const own = { ...(chosen !== undefined && { chosen }), ...(text !== undefined && { text }) }
    const name = this.nameAt(open.source.position)
    player.screen = {
      type: open.source.type,
      slots: [],
      ...view,
      data: { ...(name && { name }), ...view.data },
      ...own,
    }
    open.slots = player.screen.slots
  }

  /** Takes over what an action has done to the player's copy. */
  commit(player: Player) {
    const open = this.open.get(player)
    if (!open) return
    if (!player.screen) this.close(player)
    else if (player.screen.slots !== open.slots) open.source.write?.((open.slots = player.screen.slots))
  }

  /** Also takes back what lies in the grid or on the cursor. */
  close(player: Player) {
    const source = this.sourceOf(player)
    this.open.delete(player)
    new Handling(this.world, player).close()
    source?.onClose?.()
  }
}
