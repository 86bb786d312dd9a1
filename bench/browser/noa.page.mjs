// noa-engine with 32^3 chunks, AO and one texture atlas. noa spends about 1 ms a tick on its queues
// whatever maxProcessingPerTick says, so ?ticks=n runs n extra world ticks per tick to unthrottle it.
import AABB from 'aabb-3d'
import { Engine } from 'noa-engine'
import { BLOCKS, SIZE } from '../workloads.mjs'
import { bench, camera, params, radius, terrain } from './scene.mjs'

// noa depends on a GitHub fork of aabb-3d; the npm release lacks this one method.
AABB.prototype.setPosition ??= function (position) {
  return this.translate([0, 1, 2].map((i) => position[i] - this.base[i]))
}

const noa = new Engine({
  silent: true,
  silentBabylon: true,
  antiAlias: false,
  preserveDrawingBuffer: false,
  playerShadowComponent: false,
  chunkSize: SIZE,
  chunkAddDistance: [radius / SIZE + 0.5, 2],
  chunkRemoveDistance: [radius / SIZE + 2, 3],
  playerStart: camera.position,
  reverseAOmultiplier: 0.93, // equal to the first AO level: classic AO, fewer quads
})
noa.entities.getPhysicsBody(noa.playerEntity).gravityMultiplier = 0
noa.camera.pitch = camera.pitchDown
noa.rendering.camera.fov = (camera.verticalFovDegrees * Math.PI) / 180
noa.on('tick', () => {
  for (let i = 0; !bench.loadedAt && i < +params.get('ticks'); i++) noa.world.tick()
})

const atlas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 * BLOCKS.length })
const pen = atlas.getContext('2d', { willReadFrequently: true })
;['#000', '#888', '#853', '#5a3', '#dc8', '#642', '#273'].forEach((color, id) => {
  pen.fillStyle = color
  pen.fillRect(0, id * 16, 16, 16)
  pen.fillStyle = '#0002'
  for (let i = 0; i < 256; i += 7) pen.fillRect(i & 15, id * 16 + (i >> 4), 1, 1)
})
const textureURL = atlas.toDataURL()
for (let id = 1; id < BLOCKS.length; id++) {
  noa.registry.registerMaterial(BLOCKS[id], { textureURL, atlasIndex: id })
  noa.registry.registerBlock(id, { material: BLOCKS[id] })
}

const chunks = []
noa.world.on('chunkAdded', (chunk) => chunks.push(chunk))
noa.world.on('worldDataNeeded', (id, voxels, x, y, z) => {
  if (y > terrain.maxY) return noa.world.setChunkData(id, voxels, null, 0)
  const start = performance.now()
  terrain.fill(voxels.data, x, y, z, SIZE, voxels.stride)
  bench.worldgenMs += performance.now() - start
  noa.world.setChunkData(id, voxels)
})

// Loaded: every chunk in range exists and none is waiting for a (re)mesh.
let wanted = 0
for (let i = -64; i <= 64; i++)
  for (let j = -2; j <= 2; j++) for (let k = -64; k <= 64; k++) wanted += noa.world._addDistanceFn(i, j, k)
noa.on('afterRender', function check() {
  if (chunks.length < wanted) return
  if (chunks.every((c) => c._isEmpty || c._timesMeshed)) bench.extra.allMeshedOnceMs ??= performance.now()
  if (chunks.some((c) => c._terrainDirty)) return
  noa.off('afterRender', check)
  bench.loadedAt = performance.now()
  bench.extra.chunks = chunks.length
  bench.extra.meshings = chunks.reduce((n, c) => n + c._timesMeshed, 0)
  bench.extra.quads = chunks.flatMap((c) => c._terrainMeshes).reduce((n, mesh) => n + mesh.getTotalIndices() / 6, 0)
})
