import { stateAt, type BlockView } from '../world/BlockView'
import { samePosition } from '../world/coords'
import { clamp } from '../world/math'
import type { BlockHit } from '../world/physics/raycast'
import type { Action } from '../world/player/actions'
import type { ItemStack } from '../world/player/inventory'
import { ABILITIES } from '../world/player/modes'
import type { Look, Player } from '../world/player/Player'
import { MOVE_KEYS, type MoveKeys, type Steering, type Stick } from '../world/player/steering'
import { isDead } from '../world/player/vitals'
import { DoubleTap } from './input/DoubleTap'
import type { RemoteEntity } from './RemoteEntity'

export interface Input extends MoveKeys {
  dig: boolean
  use: boolean
  /** Flight keeps to the world's axes. */
  alongAxes: boolean
}

const INPUTS = [...MOVE_KEYS, 'dig', 'use', 'alongAxes'] as const
/** Ticks between blocks while a button is held. */
const DIG_REPEAT = 5
const USE_REPEAT = 4

export interface Controlled {
  readonly replica: BlockView
  readonly player: Player
  /** They are looking through another's eyes, and their own body stands still. */
  readonly isAway: boolean
  /** The block under the crosshair. */
  target(): BlockHit | null
  /** The entity under the crosshair, which then hides the blocks behind it. */
  targetEntity(): RemoteEntity | undefined
  act(action: Action): void
}

/** Turns held inputs into actions. */
export class Controls {
  look: Look
  private readonly held = new Set<keyof Input>()
  /** Pressed since the last tick, so that a tap between two ticks still counts. */
  private readonly pressed = new Set<keyof Input>()
  private readonly jumpTaps = new DoubleTap()
  private stick: Stick | null = null
  private digDelay = 0
  private useDelay = 0
  /** The press that is held began as a blow at someone, so it digs nothing when they are knocked out of the way. */
  private isFighting = false
  /** The entity that the press which is held has been used on. It is not asked again and again. */
  private usedEntity?: number

  constructor(private readonly game: Controlled) {
    this.look = { yaw: game.player.yaw, pitch: game.player.pitch }
  }

  setLook({ yaw, pitch }: Look) {
    this.look = { yaw: yaw % (2 * Math.PI), pitch: clamp(pitch, -Math.PI / 2, Math.PI / 2) }
  }

  /** `now` is in milliseconds, and serves to tell double taps. */
  setInput(input: Partial<Input>, now: number) {
    for (const name of Object.keys(input) as (keyof Input)[]) {
      if (!INPUTS.includes(name)) throw new Error(`Unknown input "${name}". Choose from ${INPUTS.join(', ')}.`)
      if (input[name] === undefined || Boolean(input[name]) === this.held.has(name)) continue
      if (this.held.delete(name)) continue
      this.held.add(name)
      this.pressed.add(name)
      if (name === 'jump' && !this.game.isAway && this.jumpTaps.tap(now))
        this.game.act({ type: 'fly', flying: !this.game.player.flying })
    }
  }

  /** A lean past the stick's rim counts as one to the rim. */
  setStick(x: number, y: number) {
    const lean = Math.hypot(x, y)
    this.stick = lean > 0 ? { x: x / Math.max(1, lean), y: y / Math.max(1, lean) } : null
  }

  tick() {
    if (isDead(this.game.player)) return this.pressed.clear()
    this.digDelay--
    this.useDelay--
    this.useHands()
    const isDown = (key: keyof MoveKeys) => !this.game.isAway && (this.held.has(key) || this.pressed.has(key))
    const keys: Steering = Object.fromEntries(MOVE_KEYS.map((key) => [key, isDown(key)])) as MoveKeys
    if (this.stick && !this.game.isAway) keys.stick = this.stick
    if (this.held.has('alongAxes') && this.game.player.flying) keys.alongAxes = true
    this.pressed.clear()
    const wasDigging = this.game.player.digging
    this.game.act({ type: 'move', keys, ...this.look })
    if (wasDigging && !this.game.player.digging) this.digDelay = DIG_REPEAT
  }

  /** Digs and uses as the buttons say. A click need not wait for the next tick. */
  useHands() {
    const { game } = this
    if (game.player.using && (this.pressed.has('use') || !this.held.has('use'))) game.act({ type: 'stopUsing' })
    if (game.player.using) return void this.pressed.delete('dig')

    const isNewBlow = this.pressed.delete('dig') && !game.isAway
    const victim = isNewBlow ? game.targetEntity()?.state.id : undefined
    if (isNewBlow) this.isFighting = victim !== undefined
    const wantsDig = !this.isFighting && (isNewBlow || (this.held.has('dig') && this.digDelay <= 0))
    const block = (wantsDig && game.target()?.block) || null
    if (victim !== undefined) game.act({ type: 'attack', entity: victim, ...this.look })
    else if (isNewBlow && !block) game.act({ type: 'swing' })
    if (!samePosition(block, game.player.digging?.block ?? null)) {
      game.act({ type: 'dig', block })
      // In creative everything breaks at once, and a held button would race through the world.
      this.digDelay = block && ABILITIES[game.player.mode].isUnlimited ? DIG_REPEAT : 0
    }

    const isNewUse = this.pressed.delete('use')
    const wantsUse = isNewUse || (this.held.has('use') && this.useDelay <= 0)
    if (!wantsUse || game.isAway) return
    const entity = game.targetEntity()?.state.id
    const isAsked = entity !== undefined && (isNewUse || entity !== this.usedEntity)
    game.act({ type: 'use', hit: game.target(), ...(isAsked && { entity }), ...this.look })
    if (isNewUse || isAsked) this.usedEntity = entity
    this.useDelay = USE_REPEAT
  }

  pickTarget() {
    const { replica } = this.game
    const hit = this.game.target()
    const { type, data } = this.game.targetEntity()?.state ?? {}
    const item = type
      ? ((data?.item as ItemStack | undefined)?.item ??
        [...replica.content.items.values()].find(({ spawns }) => spawns === type)?.name)
      : hit && replica.content.itemOf(stateAt(replica, hit.block))
    if (item) this.game.act({ type: 'pick', item })
  }
}
