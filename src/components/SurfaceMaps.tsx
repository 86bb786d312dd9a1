import { useThree } from '@react-three/fiber'
import { useCallback } from 'react'
import { NoColorSpace } from 'three'
import { useGameState, useSession } from '../app/hooks'
import { halvings } from '../render/art/mipmaps'
import { surfaceMapOf } from '../render/art/surfaceMap'
import { createTileArray } from '../render/tileArray'
import { TEXELS } from '../world/blocks/shapes'
import { useSceneLook } from './SceneContext'
import { useRainfall } from './useRainfall'
import { useWantedTiles } from './useWantedTiles'

export default function SurfaceMaps() {
  const { art, tables } = useSession()
  const { shading } = useSceneLook()
  const gl = useThree((state) => state.gl)
  const isSmooth = useGameState(({ settings }) => settings.smoothTextures)
  const rainOnGround = useRainfall()

  useWantedTiles(
    useCallback(() => {
      const { textures } = tables
      const { texture, put } = createTileArray(gl, {
        count: textures.length,
        size: TEXELS,
        colorSpace: NoColorSpace,
        isSmooth,
      })
      const withdraw = shading.provide('SURFACES', { surfaceMaps: { value: texture }, rainOnGround })
      return {
        fill: (layer: number) => put(layer, halvings(surfaceMapOf(art.tile(textures[layer])), 0)),
        dispose() {
          withdraw()
          texture.dispose()
        },
      }
    }, [gl, art, tables, shading, isSmooth, rainOnGround]),
  )
  return null
}
