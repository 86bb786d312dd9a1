import { Vector3, type IUniform, type WebGLRenderer } from 'three'
import { SECTION_SIZE, type ColumnPosition } from '../../world/coords'
import { CUTOUT_RUN } from '../../world/mesh/quadFormat'
import type { Shading } from '../Shading'
import type { Cascade } from '../shadows/Cascade'
import { createListMesh, DrawList, type ListMesh } from './DrawList'
import type { StoredSection } from './StoredSections'
import { createTerrainMaterial } from './terrainMaterial'
import { TexelStore } from './TexelStore'
import type { ViewVolume } from './ViewVolume'

const HALF = SECTION_SIZE / 2

/** The terrain as a cascade of shadows needs it: whatever lies towards the light, in view or not. */
export class TerrainCasters {
  /** Opaque and cut-out. No other camera sees them. */
  readonly meshes: ListMesh[]
  isLeftOut?: (column: ColumnPosition) => boolean
  private readonly batches: TexelStore
  private readonly list = new DrawList()
  private readonly centre = new Vector3()

  constructor(
    renderer: WebGLRenderer,
    shading: Shading,
    uniforms: Record<string, IUniform>,
    /** The first face that a ray of the sun meets is always in one of these. */
    private readonly skyLit: ReadonlySet<StoredSection>,
    private readonly volume: ViewVolume,
  ) {
    this.batches = new TexelStore(renderer, 1)
    this.meshes = (['opaque', 'cutout'] as const).map((pass) => {
      const mesh = createListMesh((own) =>
        createTerrainMaterial(pass, { ...uniforms, ...own, batches: this.batches.uniform }, shading),
      )
      mesh.layers.disableAll()
      return Object.assign(mesh, { name: `${pass} shadow`, castShadow: true })
    })
    this.meshes[0].userData.beforeCascade = (cascade: Cascade) => this.listFor(cascade)
  }

  dispose() {
    this.batches.dispose()
  }

  private listFor(cascade: Cascade) {
    const { list, centre } = this
    const { home } = this.volume
    const sections = [...this.skyLit].filter(
      ({ cx, sy, cz }) =>
        !this.isLeftOut?.({ cx, cz }) &&
        cascade.isShadedBy(centre.set(cx, sy, cz).multiplyScalar(SECTION_SIZE).addScalar(HALF), HALF),
    )
    const { x, y, z } = cascade.direction
    const facingLight = (x > 0 ? 1 : 2) | (y > 0 ? 4 : 8) | (z > 0 ? 16 : 32)
    list.batches = 0
    this.meshes.forEach((mesh, pass) => {
      const first = list.batches
      for (const section of sections) list.addRuns(section, pass ? 1 << CUTOUT_RUN : facingLight, home, 1)
      list.show(mesh, first)
    })
    this.batches.write(0, list.words)
  }
}
