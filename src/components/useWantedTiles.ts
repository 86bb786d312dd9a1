import { useFrame } from '@react-three/fiber'
import { useLayoutEffect, useRef } from 'react'
import { useSession } from '../app/hooks'
import { FRAME_ORDER } from './SceneContext'

interface TileFiller {
  fill(layer: number): void
  /** How long it may work in one frame. Until it has caught up, the view does not count as shown. */
  budgetMs?: number
  dispose(): void
}

/** Has a filler put in each layer of a texture array just before it is first drawn. Most never are. */
export function useWantedTiles(create: () => TileFiller) {
  const { tables, terrain } = useSession()
  const catchUp = useRef(() => {})

  useLayoutEffect(() => {
    const filler = create()
    let done = 0
    let stopAwaiting: (() => void) | undefined
    catchUp.current = () => {
      if (done === tables.wanted.length) return
      const end = performance.now() + (filler.budgetMs ?? Infinity)
      do filler.fill(tables.wanted[done++])
      while (done < tables.wanted.length && performance.now() < end)
      stopAwaiting?.()
      stopAwaiting = done < tables.wanted.length ? terrain.awaitRenderer() : undefined
    }
    catchUp.current()
    return () => {
      catchUp.current = () => {}
      stopAwaiting?.()
      filler.dispose()
    }
  }, [create, tables, terrain])

  useFrame(() => catchUp.current(), FRAME_ORDER.tiles)
}
