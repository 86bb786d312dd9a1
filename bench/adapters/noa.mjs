// noa-engine: greedy merging with AO, no light. Times TerrainMesher.meshChunk.
// By default this is noa at its fastest: classic AO, and Babylon's Mesh objects stubbed out so that
// only voxels-to-typed-arrays is timed. { stock: true } keeps noa's "reverse AO" and real Meshes.
import { BLOCKS, SIZE, at, eachCell } from '../workloads.mjs'
import { importBundled, perVolume, quadArea, sum } from './shared.mjs'

const stubMeshes = {
  name: 'stub-meshes',
  setup(build) {
    build.onResolve({ filter: /Meshes\/mesh(\.vertexData)?$/ }, ({ importer }) =>
      importer.endsWith('terrainMesher.js') ? { path: 'stub', namespace: 'stub' } : null,
    )
    build.onLoad({ filter: /./, namespace: 'stub' }, () => ({
      contents: `
        export class VertexData { applyToMesh(mesh) {
          mesh.data = { position: this.positions, normal: this.normals, color: this.colors, uv: this.uvs }
          mesh.indices = this.indices } }
        export class Mesh {
          setVerticesData(kind, data) { this.data[kind] = data }
          getVerticesData(kind) { return this.data[kind] }
          getIndices() { return this.indices }
          freezeNormals() {} freezeWorldMatrix() {} dispose() {} }`,
    }))
  },
}
const ATTRIBUTES = ['position', 'normal', 'color', 'uv', 'texAtlasIndices']

/** noa's mesher alone. `blocks` are `{ name, opaque }` by id, after air. */
export async function createMesher(blocks, stock = false) {
  const lib = await importBundled(
    `
    export { TerrainMesher } from 'noa-engine/src/lib/terrainMesher'
    export { Registry } from 'noa-engine/src/lib/registry'
    export { Chunk } from 'noa-engine/src/lib/chunk'
    export { NullEngine } from '@babylonjs/core/Engines/nullEngine'
    export { Scene } from '@babylonjs/core/scene'
    export { Logger } from '@babylonjs/core/Misc/logger'
    export { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial'`,
    stock ? [] : [stubMeshes],
  )
  lib.Logger.LogLevels = lib.Logger.NoneLogLevel
  const scene = new lib.Scene(new lib.NullEngine())
  const makeStandardMaterial = (name) => new lib.StandardMaterial(name, scene)
  const aoVals = [0.93, 0.8, 0.5]
  const noa = {
    emit() {},
    _objectMesher: { initChunk() {} },
    rendering: {
      useAO: true,
      aoVals,
      revAoVal: stock ? 1 : aoVals[0],
      makeStandardMaterial,
      getScene: () => scene,
      addMeshToScene() {},
    },
  }
  noa.registry = new lib.Registry(noa, {})
  noa._terrainMesher = new lib.TerrainMesher(noa)
  const renderMaterial = makeStandardMaterial('atlas') // one atlas, so one mesh per chunk
  blocks.forEach(({ name, opaque }, i) => {
    noa.registry.registerMaterial(name, { atlasIndex: i + 1, renderMaterial })
    noa.registry.registerBlock(i + 1, { material: name, opaque })
  })
  return {
    createVoxels: () => lib.Chunk._createVoxelArray(SIZE),
    createChunk: (voxels, id) => new lib.Chunk(noa, id, 0, 0, 0, SIZE, voxels),
    meshChunk: (chunk) => noa._terrainMesher.meshChunk(chunk),
  }
}

export async function setup({ stock = false } = {}) {
  const noa = await createMesher(
    BLOCKS.slice(1).map((name) => ({ name, opaque: true })),
    stock,
  )

  const input = perVolume(({ data }) => {
    const arrays = Array.from({ length: 27 }, noa.createVoxels)
    eachCell(1, (x, y, z) =>
      arrays[13 + (x >> 5) * 9 + (y >> 5) * 3 + (z >> 5)].set(x & 31, y & 31, z & 31, data[at(x, y, z)]),
    )
    const chunks = arrays.map((voxels, i) => noa.createChunk(voxels, `${i}`))
    chunks.forEach((chunk, i) => (chunks[13]._neighbors.data[i] = chunk))
    return chunks[13]
  })

  return {
    name: stock ? 'noa-engine (stock)' : 'noa-engine',
    faceOwner: 'plane',
    mesh(volume) {
      const chunk = input(volume)
      noa.meshChunk(chunk)
      const meshes = chunk._terrainMeshes
      return {
        quads: sum(meshes, (m) => m.getIndices().length / 6),
        bytes: sum(
          meshes,
          (m) => m.getIndices().byteLength + sum(ATTRIBUTES, (kind) => m.getVerticesData(kind).byteLength),
        ),
        area: () => sum(meshes, (m) => quadArea(m.getVerticesData('position'))),
      }
    },
  }
}
