import { isPlainLook } from '../world/entityLook'
import type { EntityReplica } from './EntityReplica'
import type { RemoteEntity } from './RemoteEntity'
import type { TerrainLink } from './TerrainLink'

/** How soon entities that lie still notice a change of light. */
const REFRESH_MS = 200
/** Where a body takes its light. */
const CHEST_HEIGHT = 1

/**
 * The entities to draw, with the light at each. The terrain worker gives that light along with the meshes of the edits
 * that came with them, so a block that becomes an entity, or the reverse, is in each frame exactly once.
 */
export class LitEntities {
  /** The stored light at each. */
  shown = new Map<RemoteEntity, number>()
  private readonly stopListening: () => void
  private readonly timer = setInterval(() => this.refresh(), REFRESH_MS)

  constructor(
    private readonly replica: EntityReplica,
    private readonly terrain: Pick<TerrainLink, 'askLight'>,
    private readonly isWanted = ({ state }: RemoteEntity) => isPlainLook(state.look),
  ) {
    this.stopListening = replica.events.on('news', () => this.refresh())
    this.refresh()
  }

  dispose() {
    this.stopListening()
    clearInterval(this.timer)
  }

  private refresh() {
    const now = performance.now()
    const entities = [...this.replica.all.values(), ...this.replica.departing].filter(
      (entity) => this.isWanted(entity) && entity.vanishesAt > now,
    )
    if (entities.length + this.shown.size === 0) return
    const cells = new Int32Array(entities.length * 3)
    entities.forEach(({ state: { position, look, hull } }, i) => {
      // A figure with no hull, such as an arrow under a ceiling, may have no room above it.
      const height = hull?.height ?? (look && 'figure' in look ? 0.02 : (look?.scale ?? 1))
      cells[i * 3] = Math.floor(position.x)
      cells[i * 3 + 1] = Math.floor(position.y + (look ? height / 2 : CHEST_HEIGHT))
      cells[i * 3 + 2] = Math.floor(position.z)
    })
    this.terrain.askLight(cells, (lights) => {
      this.shown = new Map(entities.map((entity, i) => [entity, lights[i]]))
      const answeredAt = performance.now()
      for (const entity of entities) entity.shownSince = Math.min(entity.shownSince, answeredAt)
    })
  }
}
