import { createContext, use } from 'react'
import type { Watching } from '../protocol/messages'
import type { SceneLook } from '../render/Shading'

/** `useFrame` priorities. All are below zero, so fiber still renders, and a host's own callbacks run after them. */
export const FRAME_ORDER = {
  game: -4,
  camera: -3,
  atmosphere: -2.5,
  draw: -2,
  attach: -1,
  tiles: -0.75,
  shadows: -0.5,
  rays: -0.25,
}

export const SceneContext = createContext<SceneLook | null>(null)

/** Which picture a part is drawn in. */
export const PlaceContext = createContext<Watching['place']>('main')

/** The sky, light and textures that the parts of the scene share. */
export function useSceneLook() {
  const look = use(SceneContext)
  if (!look) throw new Error("Blockwild's scene parts work only in the scene of a <Game>.")
  return look
}
