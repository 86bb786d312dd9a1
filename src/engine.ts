// Internals for the benchmarks and picture scripts, which run the built code. The package does not export this entry.
export { loadContent } from './features/content'
export { TerrainBuilder } from './workers/TerrainBuilder'
export { Generator } from './world/generation/Generator'
export { meshSection } from './world/mesh/meshSection'
export { heightOfPlace, QUAD_WORDS, widthOfPlace } from './world/mesh/quadFormat'
export { Section } from './world/Section'
export { createArt } from './features/art'
export { drawIcon, ICON_SIZE } from './render/art/icons'
