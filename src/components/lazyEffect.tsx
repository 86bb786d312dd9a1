import { lazy, useState, type ComponentType } from 'react'

const loaders: (() => Promise<unknown>)[] = []

/** Like `lazy`, for an effect of the presets above low. After `loadEffects` it mounts with the rest of the scene. */
export function lazyEffect<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  const Lazy = lazy(load)
  let Loaded: ComponentType<Props> | undefined
  loaders.push(async () => (Loaded = (await load()).default))
  return function Effect(props: Props) {
    const [Part] = useState(() => Loaded ?? Lazy)
    return <Part {...props} />
  }
}

/** An effect that came after the first frame would have every shader compiled a second time. */
export const loadEffects = () => Promise.allSettled(loaders.map((load) => load()))
