import { Vector2, Vector3, type Camera, type WebGLRenderer } from 'three'
import { distanceToColumn, SECTION_SIZE, type ColumnPosition } from '../../world/coords'
import { clamp, modulo } from '../../world/math'
import { CUTOUT_RUN, PASSES, QUAD_WORDS, TRANSLUCENT_RUN } from '../../world/mesh/quadFormat'
import { Sight } from '../../world/visibility/Sight'
import { Skyline } from '../../world/visibility/Skyline'
import { isParallel } from '../parallel'
import type { SceneLook, Shading } from '../Shading'
import { BoxCuller } from './BoxCuller'
import { createListMesh, DrawList, type ListMesh } from './DrawList'
import { EDGE_BAND, FADE_MS } from './fading'
import { createSheetTable } from './sheetTable'
import { quadCountOf, StoredSections, type MeshedSection, type StoredSection } from './StoredSections'
import { TerrainCasters } from './TerrainCasters'
import { createTerrainMaterial } from './terrainMaterial'
import type { TerrainView } from './TerrainView'
import { TexelStore } from './TexelStore'
import { TINT_PERIOD, TintMap } from './TintMap'
import { ViewVolume } from './ViewVolume'

/** Sections this close appear at once, as fading them would flash the screen. */
const FADE_BEYOND = 2
const SORTED_QUADS_PER_FRAME = 30_000

/** Draws all terrain in three calls: opaque, cut-out and translucent. */
export class TerrainRenderer implements TerrainView {
  /** One for each pass, and then those that cast shadows. */
  readonly meshes: ListMesh[]
  private readonly shading: Shading
  private readonly casters: TerrainCasters
  private readonly sections: StoredSections
  private readonly sight: Sight<StoredSection>
  private readonly skyline: Skyline
  private readonly culler: BoxCuller
  private readonly batches: TexelStore
  private readonly tints: TintMap
  private readonly list = new DrawList()
  private readonly volume = new ViewVolume()
  private readonly uniforms
  private readonly atmosphere
  private readonly tables
  /** The list must be rebuilt even if the camera stands still. */
  private isStale = true
  /** Every pass is drawn at first, even if empty, so that the first glass or leaf does not hold a frame up. */
  private isCompiled = false
  private isLeftOut?: (column: ColumnPosition) => boolean

  constructor(
    private readonly renderer: WebGLRenderer,
    { atmosphere, shading, tables }: SceneLook,
  ) {
    this.atmosphere = atmosphere
    this.shading = shading
    this.tables = tables
    this.sections = new StoredSections(renderer)
    this.sight = new Sight(this.sections.at)
    this.skyline = new Skyline(this.sections.groundAt)
    this.culler = new BoxCuller(this.volume, this.skyline)
    this.batches = new TexelStore(renderer, 2)
    this.tints = new TintMap(renderer)
    this.uniforms = {
      quads: this.sections.quads.uniform,
      batches: this.batches.uniform,
      sheets: { value: createSheetTable(tables.sheets) },
      tints: { value: this.tints.texture },
      pixelSize: { value: 0 },
      eye: { value: new Vector3() },
      tintOrigin: { value: new Vector2() },
    }
    this.meshes = PASSES.map((pass, order) => {
      const mesh = createListMesh((own) => createTerrainMaterial(pass, { ...this.uniforms, ...own }, shading))
      return Object.assign(mesh, { name: pass, visible: false, renderOrder: order - PASSES.length })
    })
    this.casters = new TerrainCasters(renderer, shading, this.uniforms, this.sections.skyLit, this.volume)
    this.meshes.push(...this.casters.meshes)
  }

  setMesh(section: MeshedSection, fadesIn: boolean) {
    const quads = section.mesh?.quads ?? []
    for (let look = 1; look < quads.length; look += QUAD_WORDS) this.tables.want(quads[look])
    this.sections.set(section, fadesIn ? performance.now() : -Infinity)
    this.skyline.forget()
    this.isStale = true
  }

  removeColumn(position: ColumnPosition) {
    this.sections.removeColumn(position)
    this.skyline.forget()
    this.isStale = true
  }

  setTints(position: ColumnPosition, tints: Uint8Array) {
    this.tints.set(position, tints)
  }

  /** Leaves some columns to another renderer, with their shadows. Call it again whenever those change. */
  leaveOut(isLeftOut: (column: ColumnPosition) => boolean) {
    this.isLeftOut = this.casters.isLeftOut = isLeftOut
    this.isStale = true
  }

  update(camera: Camera, isBuried: boolean) {
    const { volume, list, uniforms, culler } = this
    uniforms.pixelSize.value = 2 / (camera.projectionMatrix.elements[5] * this.renderer.domElement.height)
    this.isStale ||= culler.fogEnd !== (culler.fogEnd = this.atmosphere.uniforms.fogRange.value.y)
    if (!volume.follow(camera, this.atmosphere.nearRange, isBuried) && !this.isStale) return
    this.isStale = false
    const { eye, home } = volume
    uniforms.eye.value.set(home.cx, home.sy, home.cz).multiplyScalar(-SECTION_SIZE).add(eye)
    uniforms.tintOrigin.value.set(modulo(eye.x, TINT_PERIOD), modulo(eye.z, TINT_PERIOD))

    const seen = this.sight.visibleFrom(volume).filter((section) => quadCountOf(section) > 0)
    this.shading.isSkyLightInView = seen.some((section) => this.sections.skyLit.has(section))
    this.skyline.lookFrom(eye)
    const visible = seen.filter(
      (section) => !this.isLeftOut?.(section) && culler.enter(section).shows(section.boxes.at(-1)!),
    )
    if (isParallel(camera)) {
      const { x, y, z } = volume.source.clone().sub(eye)
      visible.sort((a, b) => (b.cx - a.cx) * x + (b.sy - a.sy) * y + (b.cz - a.cz) * z)
    }
    this.sortTranslucent(visible)
    const now = performance.now()
    list.batches = 0
    this.listPass(0, visible, (section) => this.listRuns(section, volume.facingDirections(section), now))
    this.listPass(1, visible, (section) => this.listRuns(section, 1 << CUTOUT_RUN, now))
    this.listPass(2, visible.reverse(), (section) => this.listRuns(section, 1 << TRANSLUCENT_RUN, now))
    this.batches.write(0, list.words)
    this.isStale ||= !this.isCompiled
    this.isCompiled = true
  }

  dispose() {
    this.shading.isSkyLightInView = false
    this.casters.dispose()
    for (const { geometry, material } of this.meshes) {
      geometry.dispose()
      material.dispose()
    }
    for (const resource of [this.sections.quads, this.batches, this.tints.texture, this.uniforms.sheets.value])
      resource.dispose()
  }

  private sortTranslucent(nearestFirst: readonly StoredSection[]) {
    let sorted = 0
    for (const section of nearestFirst) {
      sorted += this.sections.sortFor(section, this.volume.source)
      if (sorted < SORTED_QUADS_PER_FRAME) continue
      this.isStale = true
      return
    }
  }

  private listPass(pass: number, sections: readonly StoredSection[], listSection: (section: StoredSection) => void) {
    const first = this.list.batches
    sections.forEach(listSection)
    const mesh = this.meshes[pass]
    mesh.visible = this.list.batches > first || !this.isCompiled
    this.list.show(mesh, first)
  }

  private listRuns(section: StoredSection, runs: number, now: number) {
    const { home, eye } = this.volume
    const distance = Math.abs(section.cx - home.cx) + Math.abs(section.cz - home.cz)
    const fade = distance > FADE_BEYOND ? clamp((now - section.arrivedAt) / FADE_MS, 0, 1) : 1
    this.isStale ||= fade < 1
    // With a horizon, no fog hides a column that comes into range.
    const { farRadius, nearRange } = this.atmosphere
    const inRange = farRadius > 0 ? clamp((nearRange - distanceToColumn(eye, section)) / EDGE_BAND, 0, 1) : 1
    this.list.addRuns(section, runs, home, fade * inRange, this.culler.enter(section))
  }
}
