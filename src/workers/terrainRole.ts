import type { FromTerrainWorker, PlacedMesh, ToTerrainWorker } from '../protocol/terrainMessages'
import type { Transport } from '../protocol/Transport'
import type { Content } from '../world/content'
import type { Numbering } from '../world/mesh/MeshTables'
import { TerrainBuilder } from './TerrainBuilder'

/** An edit waits at most this long behind new columns. */
const SLICE_MS = 4
/** Showing what has switched is followed by a rest this many times as long, so a huge machine skips frames of its own. */
const REST_PER_WORK = 2
const LONGEST_REST_MS = 500

/** Lights and meshes terrain in short slices, so that edits always jump the queue. */
export function runTerrain(
  content: Content,
  transport: Transport<FromTerrainWorker, ToTerrainWorker>,
  numbering?: Numbering,
) {
  const builder = new TerrainBuilder(content, numbering)
  // A message to oneself yields to other messages without the delay that nested timers get.
  const wakeUp = new MessageChannel()
  let isScheduled = false
  let serial = 0
  let light = -1
  let isResting = false
  const probes: Int32Array[] = []

  function sendMeshes(meshes: PlacedMesh[], isEdit: boolean) {
    for (const water of builder.takeWaterLevels()) transport.send({ type: 'water', ...water }, [water.levels.buffer])
    const arrays = meshes.flatMap(({ mesh, voxels }) => [mesh?.quads ?? [], voxels?.cells ?? []].flat())
    const buffers = arrays.map(({ buffer }) => buffer as ArrayBuffer)
    if (meshes.length > 0) transport.send({ type: 'meshes', meshes, isEdit }, buffers)
  }

  function reportLight() {
    if (light !== (light = builder.lightAtEye())) transport.send({ type: 'light', light })
  }

  function schedule() {
    if (!isScheduled) wakeUp.port2.postMessage(null)
    isScheduled = true
  }

  function showEdits() {
    const [start, withSwitches] = [performance.now(), builder.hasSwitches && !isResting]
    sendMeshes(builder.meshEdits(withSwitches), true)
    const spent = performance.now() - start
    if (!withSwitches || spent < SLICE_MS) return
    isResting = true
    setTimeout(
      () => {
        isResting = false
        schedule()
      },
      Math.min(spent * REST_PER_WORK, LONGEST_REST_MS),
    )
  }

  wakeUp.port1.onmessage = () => {
    isScheduled = false
    showEdits()
    for (const cells of probes.splice(0)) transport.send({ type: 'probed', lights: builder.probe(cells) })
    reportLight()
    for (const start = performance.now(); performance.now() - start < SLICE_MS;) {
      const meshes = builder.meshNextColumn()
      if (!meshes) {
        builder.dropSpareLight()
        reportLight()
        return transport.send({ type: 'idle', serial })
      }
      sendMeshes(meshes, false)
    }
    schedule()
  }

  transport.listen((message) => {
    if (message.type === 'view') {
      if (builder.look(message.view)) schedule()
      return reportLight()
    }
    for (const change of message.changes) builder.apply(change)
    serial = message.serial
    probes.push(...message.probes)
    schedule()
  })
}
