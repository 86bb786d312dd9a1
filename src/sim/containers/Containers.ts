import { hasTag } from '../../world/blocks/definition'
import { blockAt, stateAt } from '../../world/BlockView'
import type { Vec3 } from '../../world/coords'
import { sameInventory, type Inventory } from '../../world/player/inventory'
import { slotsSchema } from '../../world/schemas'
import type { LivingWorld } from '../behaviour'
import type { BlockEntityType } from '../BlockEntityType'
import type { Entity } from '../entities/Entity'
import { boxOf } from '../entities/targets'
import { BLOCK_MARKS } from '../marks'
import type { ScreenSource } from '../Screens'
import type { Container } from './Container'

/** The component that makes an entity a container with so many slots. */
export const cargoOf = (size: number) => ({ cargo: slotsSchema(size) })
/** Finds those with a cargo of any size. */
export const CARGO = cargoOf(0)
export type Carrier = Entity<typeof CARGO>

export type ContainerAccess = Pick<Containers, 'at' | 'nameAt' | 'inBlock' | 'inEntity' | 'carriedAt'>

const middleDistance = ({ position: { x, y, z } }: Carrier, cell: Vec3) =>
  Math.hypot(x - cell.x - 0.5, y - cell.y, z - cell.z - 0.5)

/** The one way to the slots of whatever holds items, for players' screens and for machines alike. */
export class Containers {
  /** For each state. */
  private readonly types: (BlockEntityType | undefined)[]

  constructor(
    private readonly world: LivingWorld,
    types: Iterable<BlockEntityType>,
  ) {
    const holders = [...types].filter(({ container }) => container)
    this.types = world.content.blocks.states.map((state) => holders.find(({ tag }) => hasTag(state, tag)))
  }

  /** That of the block there, or else of an entity. */
  at(position: Vec3) {
    return this.inBlock(position) ?? this.carriedAt(position)
  }

  inBlock(position: Vec3): Container | undefined {
    const { world } = this
    const type = this.types[stateAt(world, position)]
    if (!type) return undefined
    const rules = type.container!
    const { block } = blockAt(world, position)
    const blocks = rules.blocks?.(world, position) ?? [position]
    for (const at of blocks) world.emit('containerReached', { position: at })
    const dataAt = (at: Vec3) => world.blockEntities.get(type, at)
    const slotsAt = (at: Vec3) => rules.slots(dataAt(at))
    return {
      id: `${blocks[0].x} ${blocks[0].y} ${blocks[0].z}`,
      content: world.content,
      rules,
      read() {
        if (blocks.some((at) => blockAt(world, at).block !== block)) return []
        return blocks.length > 1 ? blocks.flatMap(slotsAt) : slotsAt(position)
      },
      write(slots) {
        let first = 0
        for (const at of blocks) {
          const before = slotsAt(at)
          const own = slots.slice(first, (first += before.length))
          // What reads one half must hear of a change in the other.
          if (sameInventory(own, before)) world.signals.touch(at)
          else world.blockEntities.set(type, at, rules.withSlots(dataAt(at), own))
        }
      },
    }
  }

  /** What the block there has been named. A double chest takes the first name of its halves. */
  nameAt(position: Vec3) {
    const { world } = this
    const blocks = this.types[stateAt(world, position)]?.container!.blocks?.(world, position) ?? [position]
    return blocks.map((at) => world.blockEntities.get(BLOCK_MARKS, at)?.name).find(Boolean)
  }

  inEntity(entity: Carrier): Container {
    const { content, entities, signals } = this.world
    return {
      id: String(entity.id),
      content,
      rules: {},
      read: () => (entities.get(entity.id) ? entity.cargo : []),
      write(cargo: Inventory) {
        entities.update(entity, { cargo } as Partial<Carrier>)
        // It may stand across several cells, each with machines of its own.
        const [x0, y0, z0, x1, y1, z1] = boxOf(entity).map(Math.floor)
        for (let y = y0; y <= y1; y++)
          for (let z = z0; z <= z1; z++) for (let x = x0; x <= x1; x++) signals.touch({ x, y, z })
      },
    }
  }

  /** That of the entity which reaches into a cell. Of several, the one nearest to its middle. */
  carriedAt(cell: Vec3) {
    const { x, y, z } = cell
    const { entities } = this.world
    if (entities.count(CARGO) === 0) return undefined
    const carriers = entities.within([x, y, z, x + 1, y + 1, z + 1], CARGO).filter(({ cargo }) => Array.isArray(cargo))
    const nearest = carriers.sort((a, b) => middleDistance(a, cell) - middleDistance(b, cell)).at(0)
    return nearest && this.inEntity(nearest)
  }
}

/** A screen that shows a container for as long as it lasts. */
export const screenOf = (container: Container, type: string, position: Vec3, title = type): ScreenSource => ({
  type,
  position,
  read() {
    const slots = container.read()
    return slots.length > 0 ? { slots, data: { title } } : null
  },
  write: container.write,
})
