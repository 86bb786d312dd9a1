import type { BlockDefinition, Textures } from '../../world/blocks/definition'

/** A cube with two ends, like a log, that lies along the direction in which it is placed. */
export function pillar(name: string, side: string, end: string): BlockDefinition {
  const across = { name: side, turns: 1 }
  const byAxis: Record<string, Textures> = {
    x: { east: end, west: end, all: across },
    y: { side, end },
    z: { north: end, south: end, side: across, end: side },
  }
  return {
    name,
    properties: { axis: ['y', 'x', 'z'] },
    textures: ({ axis }) => byAxis[axis],
    place: ({ face }) => `${name}[axis=${'xyz'[face >> 1]}]`,
  }
}
