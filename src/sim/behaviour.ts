import type { Bulletin } from '../protocol/bulletins'
import type { Level } from '../storage/records'
import type { BlockDefinition, BlockState, Properties } from '../world/blocks/definition'
import { selects, type BlockSelector } from '../world/blocks/selector'
import { blockAt, type EditableBlocks } from '../world/BlockView'
import type { Vec3 } from '../world/coords'
import type { Cue } from '../world/cues'
import type { Dimension } from '../world/dimensions'
import { define } from '../world/errors'
import type { Random } from '../world/generation/random'
import type { Terrain } from '../world/generation/terrain'
import type { Precipitation } from '../world/weather'
import type { Blame } from './Blame'
import type { BlockEntityAccess, BlockEntityType } from './BlockEntityType'
import type { Column } from './Columns'
import type { Command, NamedPlayer } from './commands/Command'
import type { ContainerAccess } from './containers/Containers'
import { checkEntityType, type Components, type EntityAccess, type EntityType } from './entities/Entity'
import type { RidingAccess } from './entities/Riding'
import type { System } from './entities/System'
import type { WorldEvents } from './events'
import type { LightKind } from './isLit'
import type { Saver } from './Saver'
import type { Screens } from './Screens'
import type { SignalAccess } from './signals/Signals'

/** A hook may read and change blocks this far from its own, along x and z. It runs only when those are loaded. */
export const HOOK_REACH = 8

/** One dimension of the world, as hooks see it. */
export interface LivingWorld extends EditableBlocks {
  readonly random: Random
  /** Since the world was opened, and alike in all dimensions. Unlike `level.time`, it neither stands still nor jumps. */
  readonly ticks: number
  readonly entities: EntityAccess
  readonly riding: RidingAccess
  readonly blockEntities: BlockEntityAccess
  readonly containers: ContainerAccess
  readonly signals: SignalAccess
  readonly screens: Pick<Screens, 'show' | 'close' | 'sourceOf'>
  readonly savedMaps: Pick<Saver, 'keepMap' | 'readMap'>
  readonly dimension: Dimension
  readonly terrain: Terrain
  /** Those in this dimension. */
  readonly players: readonly NamedPlayer[]
  /** Those in any. */
  readonly everyone: readonly NamedPlayer[]
  readonly level: Pick<Level, 'time' | 'weather' | 'spawn' | 'portals' | 'maps' | 'sidebar' | 'settings'> &
    Readonly<Pick<Level, 'seed' | 'allowsCommands'>>
  /** Whom a server's edit log names for changes to blocks. */
  readonly blame: Pick<Blame, 'author' | 'on'>
  /** Whether a player may use cheats. A listener of `intent` that offers one must ask. */
  isOperator(player: NamedPlayer): boolean
  /** The same world in another dimension. */
  in(dimension: string): LivingWorld
  /** Puts a player at a place in any dimension, at once. Load the place and see that it is safe first. */
  travel(player: NamedPlayer, dimension: string, position: Vec3): void
  /** Runs the listeners of an event now, and gives it back as they have left it. One with a `player` happens where they are. */
  emit<Name extends keyof WorldEvents>(name: Name, event: WorldEvents[Name]): WorldEvents[Name]
  /** Lets the players near a place see and hear something. */
  cue(cue: Cue): void
  /** Shows a line of chat from the game. */
  tell(player: NamedPlayer, text: string): void
  /** Sends a feature's own news to one player's client. */
  notify(player: NamedPlayer, bulletin: Bulletin): void
  /** Holds back whatever a player does until some work is over, such as loading the place where they are going. */
  keepWaiting(player: NamedPlayer, work: Promise<unknown>): void
  /** Resolves when the blocks around a place are loaded. They stay so for some seconds. */
  load(position: Vec3): Promise<void>
  /** Has a block's `onScheduledTick` run that many ticks from now. A block that is already waiting keeps its turn. */
  schedule(position: Vec3, delay: number): void
  /** Levels from 0 to 15, with the sky's as at noon, or 0 without a sky. They may be a second old. */
  lightAt(position: Vec3): { sky: number; block: number }
  /** Whether either of those, or the one that is named, is at least `level`. It costs far less than `lightAt`. */
  isBright(position: Vec3, level: number, kind?: LightKind): boolean
  /** The loaded blocks with a tag, within `range` along each axis. It is quick where there are none. */
  blocksNear(position: Vec3, range: number, tag: string): Vec3[]
  biomeAt(x: number, z: number): string
  /** What is falling on a place now: nothing under a roof, in a dry land or in clear weather. */
  precipitationAt(position: Vec3): Precipitation | null
  /** What is in memory of the column around a place, for reading only. It loads nothing. */
  columnAt(x: number, z: number): Pick<Column, 'changed' | 'sections'> | undefined
  /** Whether the section there differs from generated terrain, and so is saved already. */
  isChangedAt(position: Vec3): boolean
  /** Lets blocks react to what has changed now, and so under the present blame, and not at the end of the tick. */
  react(): void
  /** Breaks a block that no player has dug. */
  destroy(position: Vec3): void
}

export type Listener<Name extends keyof WorldEvents> = (world: LivingWorld, event: WorldEvents[Name]) => void

export type BlockHook = (world: LivingWorld, position: Vec3, state: BlockState) => void

/** What a block does by itself. */
export interface BlockBehaviour {
  /** It has just been set here, by anything but generation. */
  onPlaced?: BlockHook
  /**
   * One of its six neighbours has changed. Like `onPlaced`, it runs before any client hears of that. Either may be put
   * off, at the edge of loaded terrain or in a very long chain. This one then runs later, in place of both.
   */
  onNeighbourChanged?: BlockHook
  /** Its `use` has answered a player's right click. */
  onUse?(world: LivingWorld, position: Vec3, player: NamedPlayer): void
  onScheduledTick?: BlockHook
  /**
   * It, a signal that reaches it, a neighbour or a neighbour's contents may have changed. Wires have settled. It should
   * set a beat, and change at once only what gives no signal, as a door does.
   */
  onSignal?: BlockHook
  /** The block on the side that its `signal` watches has changed. */
  onSeen?: BlockHook
  /**
   * Its beat has come. It only looks, since all that are due decide together, and gives its next state, or else a deed.
   * Deeds are done after every state is set.
   */
  onBeat?(world: LivingWorld, position: Vec3, state: BlockState): number | (() => void) | undefined
  /** Runs about every 68 seconds, in changed sections near a player. */
  onRandomTick?: BlockHook
  /** Limits `onRandomTick` to some states. */
  ticksRandomly?(properties: Properties): boolean
}

/** What a feature may register in the simulation. */
export interface BehaviourApi {
  command(command: Command): void
  /** A block may have several behaviours. They run in order, for as long as it stays the same block. */
  blocks(selector: BlockSelector, behaviour: BlockBehaviour): void
  entity<C extends Components>(type: EntityType<C>): void
  system<C extends Components>(system: System<C>): void
  blockEntity<Data>(type: BlockEntityType<Data>): void
  on<Name extends keyof WorldEvents>(name: Name, listener: Listener<Name>): void
  /** Runs each tick, after blocks and entities, in the overworld and in each other dimension that is in use. */
  everyTick(run: (world: LivingWorld) => void): void
}

export type BehaviourFeature = (api: BehaviourApi) => void

/** Everything that features have registered in the simulation. */
export class Behaviour {
  readonly commands = new Map<string, Command>()
  readonly entityTypes = new Map<string, EntityType>()
  readonly systems: System[] = []
  readonly blockEntityTypes = new Map<string, BlockEntityType>()
  readonly tickers: ((world: LivingWorld) => void)[] = []
  private readonly listeners: { [Name in keyof WorldEvents]?: Listener<Name>[] } = {}
  private readonly registered: [BlockSelector, BlockBehaviour][] = []
  private readonly byBlock = new Map<BlockDefinition, BlockBehaviour[]>()

  constructor(features: readonly BehaviourFeature[]) {
    this.listenersOf('usedBlock').push((world, { position, player }) => {
      for (const behaviour of this.of(blockAt(world, position).block)) behaviour.onUse?.(world, position, player)
    })
    const commandNames = new Map<string, Command>()
    for (const feature of features)
      feature({
        command: (command) => {
          for (const name of [command.name, ...(command.aliases ?? [])]) define(commandNames, 'command', name, command)
          this.commands.set(command.name, command)
        },
        blocks: (selector, behaviour) => void this.registered.push([selector, behaviour]),
        entity: (type) => void this.entityTypes.set(type.name, checkEntityType(type, this.entityTypes)),
        system: (system) => void this.systems.push(system),
        blockEntity: (type) => define(this.blockEntityTypes, 'block entity', type.name, type),
        on: (name, listener) => void this.listenersOf(name).push(listener),
        everyTick: (run) => void this.tickers.push(run),
      })
  }

  listenersOf<Name extends keyof WorldEvents>(name: Name): Listener<Name>[] {
    return (this.listeners[name] ??= [])
  }

  of(block: BlockDefinition) {
    let behaviours = this.byBlock.get(block)
    if (!behaviours) {
      behaviours = this.registered.filter(([selector]) => selects(selector, block)).map(([, behaviour]) => behaviour)
      this.byBlock.set(block, behaviours)
    }
    return behaviours
  }
}
