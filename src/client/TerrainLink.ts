import {
  type FromTerrainWorker,
  type PlacedMesh,
  type TerrainChange,
  type ToTerrainWorker,
  type View,
} from '../protocol/terrainMessages'
import type { Transport } from '../protocol/Transport'
import { columnKey, columnsAround, distanceToColumn, sectionKey, type ColumnPosition, type Vec3 } from '../world/coords'
import { FULL_SKY } from '../world/light/levels'
import type { WaterLevels } from '../world/mesh/waterLevels'
import { buffersOf, type SectionData } from '../world/Section'
import { SecondPicture } from './SecondPicture'
import type { ColumnSink } from './Streamer'

/** What one frame may spend on new columns. Edits are always shown at once. */
const UPLOAD_BUDGET = { bytes: 2 ** 21, ms: 4 }
/** No column that is kept for the main view lies this many blocks beyond its radius. */
const ASIDE_BEYOND = 112
/** Beyond this many blocks, a dark corner is a few pixels at most. */
const NEAR_SHADING = 96

/** The worker hears of a view only when this changes. */
const cellOf = ({ eye, direction, radius, second }: View): string =>
  [eye.x, eye.y, eye.z, direction.x * 2, direction.z * 2, radius].map(Math.floor).join() +
  (second ? cellOf(second) : '')

/** Takes meshes to the GPU. */
export interface MeshReceiver {
  /** The columns whose meshes it wants with voxels. Another list says that they have changed. */
  readonly traced?: readonly ColumnPosition[]
  setMesh(placed: PlacedMesh, fadesIn: boolean): void
  removeColumn(position: ColumnPosition): void
  setTints(position: ColumnPosition, tints: Uint8Array): void
}

export interface LinkedColumn extends ColumnPosition {
  tints: Uint8Array
  isShown: boolean
  /** It is there only for the second view. The renderer's maps of tints and water wrap around, so it stays off them. */
  isAside: boolean
}

/** The main thread's end of the terrain worker: changes go out in batches, and meshes come back within a budget. */
export class TerrainLink implements ColumnSink {
  /** The stored light at the eye. */
  light = FULL_SKY
  /** Off while a loading screen hides the arrival of columns anyway. */
  fadesIn = false
  /** It must remove every column at once, and then add them again. */
  onLost?: () => void
  private readonly columns = new Map<number, LinkedColumn>()
  /** Meshed columns that wait for a frame, oldest first. */
  private readonly waiting = new Map<number, PlacedMesh[]>()
  /** The latest of each edited section, since a hidden tab draws no frame that would take them. */
  private readonly edits = new Map<number, PlacedMesh>()
  private outgoing: TerrainChange[] = []
  private probes: Int32Array[] = []
  /** Those who wait for the answers to probes, oldest first. */
  private readonly askers: { cells: Int32Array; answer: (lights: Uint16Array) => void }[] = []
  private isFlushing = false
  private serials = { sent: 0, awaited: 0, meshed: 0, shown: -1 }
  private receiver: MeshReceiver | null = null
  private awaitedRenderers = 0
  private onWater: ((water: WaterLevels) => void) | null = null
  /** While there are any, what arrives was meshed in a dimension that has been left. */
  private unheardCrossings = 0
  private hasGivenMeshes = false
  private traced: MeshReceiver['traced']
  private shadesWithin = Infinity
  private eyeCell = ''
  private view: View | null = null
  private second: SecondPicture | null = null
  declare private transport: Transport<ToTerrainWorker, FromTerrainWorker>

  /** Call it first, and again for a worker that replaces a dead one. That is told all that the other knew. */
  connect(transport: TerrainLink['transport']) {
    this.transport = transport
    transport.listen((message) => transport === this.transport && this.receive(message))
    this.onLost?.()
    this.edits.clear()
    this.outgoing = []
    this.probes = this.askers.map(({ cells }) => cells)
    this.traced = undefined
    this.eyeCell = ''
    this.apply({ type: 'watchWater', isOn: this.onWater !== null })
    this.apply({ type: 'shadeWithin', radius: this.shadesWithin })
  }

  /** Gives a test of whether every change has reached a frame. It ignores edits from now on, which a clock never stops making. */
  watchShown() {
    const { serials } = this
    const latest = serials.sent + +(this.outgoing.length > 0)
    return () =>
      this.awaitedRenderers === 0 &&
      this.traced === this.receiver?.traced &&
      serials.shown >= Math.max(latest, serials.awaited)
  }

  /** The share of the columns within a radius that have reached a frame. */
  shownShare(eye: Vec3, radius: number) {
    const wanted = columnsAround(eye, radius).filter((column) => distanceToColumn(eye, column) <= radius)
    return wanted.filter((column) => this.shows(column)).length / wanted.length
  }

  /** The column has reached a frame. */
  shows({ cx, cz }: ColumnPosition) {
    return this.columns.get(columnKey(cx, cz))?.isShown ?? false
  }

  addColumn({ cx, cz }: ColumnPosition, sections: SectionData[], tints: Uint8Array) {
    const column = { cx, cz, tints, isShown: false, isAside: this.isAside({ cx, cz }) }
    this.columns.set(columnKey(cx, cz), column)
    if (!column.isAside) this.receiver?.setTints(column, tints)
    this.apply({ type: 'addColumn', cx, cz, sections })
  }

  removeColumn({ cx, cz }: ColumnPosition) {
    this.columns.delete(columnKey(cx, cz))
    this.waiting.delete(columnKey(cx, cz))
    this.receiver?.removeColumn({ cx, cz })
    this.apply({ type: 'removeColumn', cx, cz })
  }

  /** Drops the meshes that are on their way, which new columns in the same places would take for theirs. */
  disownMeshes() {
    this.edits.clear()
    this.unheardCrossings++
    this.askLight(new Int32Array(), () => this.unheardCrossings--)
  }

  /** Changes made in one task travel together, so that no half of them is ever meshed. */
  apply(change: TerrainChange) {
    this.outgoing.push(change)
    if (change.type !== 'setBlock' && change.type !== 'setSection') this.serials.awaited = this.serials.sent + 1
    this.flushSoon()
  }

  /** Asks for the stored light in some cells. The answer comes with the meshes of the edits made so far. */
  askLight(cells: Int32Array, answer: (lights: Uint16Array) => void) {
    this.probes.push(cells)
    this.askers.push({ cells, answer })
    this.flushSoon()
  }

  setView(view: View) {
    const wasSplit = this.view?.second
    this.view = view
    if (this.eyeCell === (this.eyeCell = cellOf(view))) return
    this.transport.send({ type: 'view', view })
    if (wasSplit ?? view.second) this.bringBack()
  }

  /** Whether far terrain has smooth light and dark corners too. */
  shadeFar(isOn: boolean) {
    const radius = isOn ? Infinity : NEAR_SHADING
    if (this.shadesWithin !== (this.shadesWithin = radius)) this.apply({ type: 'shadeWithin', radius })
  }

  /** Starts handing meshes to a renderer. Gives the function that stops it. */
  attach(receiver: MeshReceiver) {
    this.receiver = receiver
    for (const column of this.columns.values()) if (!column.isAside) receiver.setTints(column, column.tints)
    // Meshes are kept only on the GPU, so a new renderer needs them made again.
    if (this.hasGivenMeshes) this.apply({ type: 'remeshAll' })
    this.hasGivenMeshes = false
    return () => void (this.receiver = null)
  }

  /** Likewise for a renderer of the second view. */
  attachSecond(receiver: MeshReceiver) {
    this.second = new SecondPicture(receiver)
    return () => void (this.second = null)
  }

  /** Nothing counts as shown until the function that it gives is called, once, as a part of the renderer is still loading. */
  awaitRenderer() {
    this.awaitedRenderers++
    return () => void this.awaitedRenderers--
  }

  /** Tells of the water in every column, now and when it changes. Gives the function that stops it. */
  watchWater(listener: (water: WaterLevels) => void) {
    this.onWater = listener
    this.apply({ type: 'watchWater', isOn: true })
    return () => {
      this.onWater = null
      this.apply({ type: 'watchWater', isOn: false })
    }
  }

  /** Call it once a frame. With no renderer attached, meshes are dropped. It says whether more is shown now. */
  upload() {
    const isBehind = this.waiting.size > 0 || this.serials.shown !== this.serials.meshed
    if (this.traced !== (this.traced = this.receiver?.traced)) this.apply({ type: 'trace', columns: this.traced ?? [] })
    const missed = this.second?.follow(this.view?.second, this.columns)
    if (missed?.length) this.apply({ type: 'remesh', columns: missed })
    for (const mesh of this.edits.values()) if (this.columns.has(columnKey(mesh.cx, mesh.cz))) this.give(mesh, false)
    this.edits.clear()

    const start = performance.now()
    let bytes = 0
    for (const [key, meshes] of this.waiting) {
      if (bytes > UPLOAD_BUDGET.bytes || performance.now() - start > UPLOAD_BUDGET.ms) return true
      const column = this.columns.get(key)!
      for (const placed of meshes) {
        this.give(placed, this.fadesIn && !column.isShown)
        bytes += (placed.mesh?.quads.byteLength ?? 0) + (placed.voxels?.cells.byteLength ?? 0)
      }
      column.isShown = true
      this.waiting.delete(key)
    }
    this.serials.shown = this.serials.meshed
    return isBehind
  }

  private isAside(column: ColumnPosition) {
    const { view } = this
    return view?.second !== undefined && distanceToColumn(view.eye, column) > view.radius + ASIDE_BEYOND
  }

  /** Puts the columns that have come into the main view on its maps. */
  private bringBack() {
    let isAnyBack = false
    for (const column of this.columns.values()) {
      const wasAside = column.isAside
      column.isAside = this.isAside(column)
      if (!wasAside || column.isAside) continue
      this.receiver?.setTints(column, column.tints)
      isAnyBack = true
    }
    if (isAnyBack && this.onWater) this.apply({ type: 'watchWater', isOn: true })
  }

  private give(placed: PlacedMesh, fadesIn: boolean) {
    this.receiver?.setMesh(placed, fadesIn)
    this.second?.offer(placed)
    this.hasGivenMeshes = true
  }

  private flushSoon() {
    if (!this.isFlushing) queueMicrotask(() => this.flush())
    this.isFlushing = true
  }

  private flush() {
    const { outgoing: changes, probes } = this
    this.outgoing = []
    this.probes = []
    this.isFlushing = false
    if (changes.length > 0) this.serials.sent++
    const sections = changes.flatMap((change) => (change.type === 'addColumn' ? change.sections : []))
    this.transport.send({ type: 'changes', serial: this.serials.sent, changes, probes }, buffersOf(sections))
  }

  private receive(message: FromTerrainWorker) {
    if (message.type === 'light') this.light = message.light
    else if (message.type === 'probed') this.askers.shift()!.answer(message.lights)
    else if (message.type === 'water') this.receiveWater(message)
    else if (message.type === 'idle') this.serials.meshed = message.serial
    else if (this.unheardCrossings > 0) return
    else if (message.isEdit) this.receiveEdits(message.meshes)
    else this.receiveColumn(message.meshes)
  }

  private receiveWater(water: WaterLevels) {
    if (!this.isAside(water)) this.onWater?.(water)
  }

  private receiveEdits(meshes: PlacedMesh[]) {
    for (const placed of meshes) {
      // A column that is still waiting would otherwise cover the edit with its older mesh.
      const column = this.waiting.get(columnKey(placed.cx, placed.cz))
      if (column) column[placed.sy] = placed
      else this.edits.set(sectionKey(placed.cx, placed.sy, placed.cz), placed)
    }
  }

  private receiveColumn(meshes: PlacedMesh[]) {
    const key = columnKey(meshes[0].cx, meshes[0].cz)
    if (this.columns.has(key)) this.waiting.set(key, meshes)
  }
}
