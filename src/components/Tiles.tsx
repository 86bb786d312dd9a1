import { useThree } from '@react-three/fiber'
import { useCallback } from 'react'
import { SRGBColorSpace } from 'three'
import { useGameState, useSession } from '../app/hooks'
import { mipmapsOf } from '../render/art/mipmaps'
import { sizeOf } from '../render/art/Tile'
import { createShownTiles } from '../render/packs/shownTiles'
import { createTileArray, tilesPerLayer } from '../render/tileArray'
import { TEXELS } from '../world/blocks/shapes'
import { useSceneLook } from './SceneContext'
import { useWantedTiles } from './useWantedTiles'

/** For the large tiles of a resource pack. */
const BUDGET_MS = 12

/** Gives the scene's materials the textures of blocks and items. */
export function Tiles() {
  const { art, tables, client, ticker } = useSession()
  const { shading } = useSceneLook()
  const gl = useThree((state) => state.gl)
  const isSmooth = useGameState(({ settings }) => settings.smoothTextures)

  useWantedTiles(
    useCallback(() => {
      const strips = tables.textures.map(art.stripOf)
      // A picture is a frame of a pack, or the name of one of our own tiles.
      const framesOf = (layer: number) => strips[layer]?.frames ?? [tables.textures[layer]]
      const pictures = [...new Set(strips.flatMap((_, layer) => [...framesOf(layer)]))]
      const unfilled = new Map(pictures.map((picture, index) => [picture, index]))
      const size = Math.max(TEXELS, ...strips.map((strip) => (strip ? sizeOf(strip.frames[0][0]) : 0)))
      const { texture, put } = createTileArray(gl, {
        count: pictures.length,
        size,
        colorSpace: SRGBColorSpace,
        isSmooth,
      })
      const cleanUps = [
        shading.provide(isSmooth ? 'SMOOTH_TEXELS' : 'PLAIN_TEXELS', { tiles: { value: texture } }),
        () => texture.dispose(),
      ]
      if (tilesPerLayer(gl, Math.max(strips.length, pictures.length)) > 1)
        cleanUps.push(shading.provide('STACKED_TILES'))
      if (strips.some(Boolean)) {
        const shown = createShownTiles(
          strips.map((strip, layer) => ({ strip, first: unfilled.get(framesOf(layer)[0])! })),
        )
        cleanUps.push(
          shading.provide('RESOURCE_PACK', { shownTiles: { value: shown.texture } }),
          client.events.on('frame', () => shown.advance(ticker.animationTime)),
          () => shown.texture.dispose(),
        )
      }
      return {
        fill(layer: number) {
          for (const picture of framesOf(layer)) {
            const index = unfilled.get(picture)
            if (unfilled.delete(picture))
              put(index!, typeof picture === 'string' ? mipmapsOf(art.tile(picture).pixels) : picture)
          }
        },
        budgetMs: size > TEXELS ? BUDGET_MS : undefined,
        dispose: () => cleanUps.forEach((cleanUp) => cleanUp()),
      }
    }, [gl, art, tables, client, ticker, shading, isSmooth]),
  )
  return null
}
