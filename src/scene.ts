// The default parts of the scene. They need three.js, which the main entry loads only on demand.
export { BlockOutline } from './components/BlockOutline'
export { Chunks } from './components/Chunks'
export { Effects } from './components/Effects'
export { Entities } from './components/Entities'
export { FishingLine } from './components/FishingLine'
export { HeldItem } from './components/HeldItem'
export { SignText } from './components/SignText'
export { Sky } from './components/Sky'
