import type { BlockRegistry } from '../blocks/BlockRegistry'
import { resolve, TINTS, type BlockState, type TextureUse } from '../blocks/definition'
import { compileFluidAmounts } from '../blocks/fluid'
import { EMPTY, FLUID, MODEL } from '../blocks/kinds'
import { partsOf, touches } from '../blocks/shapes'
import { FACES, opposite } from '../faces'
import { ModelSheets } from './ModelSheets'
import {
  ANIMATED,
  ANIMATION_FRAMES,
  FRAME_MARK,
  GLOWING,
  LAYER_MASK,
  OF_FLUID,
  PASS_SHIFT,
  PASSES,
  SWAY_SHIFT,
  SWAYS_ROOTED,
  SWAYS_UPPER,
  SWAYS_WHOLE,
  TINT_SHIFT,
  TURNS_SHIFT,
} from './quadFormat'
import { sheetsOf, textureOn, textureUse, type Sheet } from './sheets'

export interface ModelQuad {
  sheet: Sheet
  sheetNumber: number
  look: number
  /** The same state on that side hides it, as between two cells of a field of snow. */
  meetsTwin: boolean
  /** It is rooted only if it does not stand on another stalk. */
  isStalk: boolean
}

const SWAY_BITS = { whole: SWAYS_WHOLE, rooted: SWAYS_ROOTED, upper: SWAYS_UPPER, stalk: SWAYS_ROOTED }

export const texturesOf = ({ block, properties }: BlockState) => resolve(block.textures ?? block.name, properties)

/** Gives each distinct key the next number. */
function numberOf<T>(numbers: Map<string, number>, list: T[], key: string, value: T) {
  if (!numbers.has(key)) numbers.set(key, list.push(value) - 1)
  return numbers.get(key)!
}

/** What one thread's tables hand to another's, which then need not look at every state. */
export type Numbering = Pick<MeshTables, 'textures' | 'looks' | 'groups'> & { sheetKeys: string[] }

/** How each block state is drawn. */
export class MeshTables {
  /** Texture names by layer of the texture array. */
  readonly textures: string[] = []
  /** The layers that have been asked for, in that order. Only these are painted. */
  readonly wanted: number[] = []
  /** The look word of each face of a cube or fluid, at `state * 6 + face`. */
  readonly looks: Int32Array
  /** See-through cubes with the same number show no faces between them. */
  readonly groups: Uint16Array
  readonly fluidAmounts: Uint8Array
  private readonly modelSheets: ModelSheets
  private readonly isWanted = new Uint8Array(LAYER_MASK + 1)
  private readonly states: readonly BlockState[]
  private readonly models: (readonly ModelQuad[] | undefined)[]
  private readonly layers = new Map<string, number>()

  constructor(
    registry: BlockRegistry,
    readonly kinds: Uint8Array,
    given?: Numbering,
  ) {
    const { states } = registry
    this.fluidAmounts = compileFluidAmounts(registry, kinds)
    this.looks = given?.looks ?? new Int32Array(states.length * 6)
    this.groups = given?.groups ?? new Uint16Array(states.length)
    this.modelSheets = new ModelSheets((name) => this.layerOf(name), given?.sheetKeys)
    this.states = states
    this.models = new Array(states.length)
    if (given) for (const name of given.textures) this.layerOf(name)
    else this.numberAll(registry)
  }

  /** The quads of all models by number. Tables that were given their numbering have none. */
  get sheets() {
    return this.modelSheets.sheets
  }

  get numbering(): Numbering {
    const { textures, looks, groups } = this
    return { textures, looks, groups, sheetKeys: this.modelSheets.keys }
  }

  /** Call it with a look word, or a layer, that is about to be drawn. It gives that back. */
  want(look: number) {
    const first = look & LAYER_MASK
    for (
      let layer = first + (look & ANIMATED ? ANIMATION_FRAMES - 1 : 0);
      layer >= first && !this.isWanted[layer];
      layer--
    ) {
      this.isWanted[layer] = 1
      this.wanted.push(layer)
    }
    return look
  }

  /** The quads of a state that is no cube. They are put together when it is first met. */
  modelOf(state: number) {
    return (this.models[state] ??= this.quadsOf(this.states[state]))
  }

  /** Gives a texture a layer if it has none. */
  layerOf(name: string) {
    return numberOf(this.layers, this.textures, name, name)
  }

  private numberAll({ states, firstUnknown }: BlockRegistry) {
    const { kinds } = this
    const groupNumbers = new Map<string, number>()
    const groupNames: string[] = []
    for (const state of states.slice(0, firstUnknown + 1)) {
      const { id, block } = state
      const group = block.group ?? block.name
      this.groups[id] = numberOf(groupNumbers, groupNames, group, group)
      // Frames need their layers now.
      if (kinds[id] === MODEL && block.isAnimated) this.modelOf(id)
      else if (kinds[id] === MODEL) this.modelSheets.add(partsOf(state), texturesOf(state))
      else if (kinds[id] !== EMPTY)
        for (const face of FACES) this.looks[id * 6 + face] = this.lookOf(state, textureOn(texturesOf(state), face))
    }
    if (this.textures.length > LAYER_MASK + 1)
      throw new Error(`Blocks have ${this.textures.length} textures and frames, and may have ${LAYER_MASK + 1}.`)
    // The unknown states are all alike.
    this.groups.fill(this.groups[firstUnknown], firstUnknown)
    this.looks.fill(this.looks[firstUnknown * 6], firstUnknown * 6)
  }

  /** Gives each frame of a texture a layer, one after another. */
  private firstFrameOf(name: string) {
    const known = this.layers.get(name + FRAME_MARK + 0)
    return known ?? Array.from({ length: ANIMATION_FRAMES }, (_, frame) => this.layerOf(name + FRAME_MARK + frame))[0]
  }

  private lookOf({ id, block, properties }: BlockState, texture: TextureUse) {
    const { name, turns } = textureUse(texture)
    const tint = block.tint ? TINTS.indexOf(block.tint) + 1 : 0
    // A glimmer of level 1 is too faint to draw the block at full brightness.
    const glows = block.glowing?.includes(name) ?? resolve(block.light, properties)?.some((level) => level > 1)
    const sway = this.kinds[id] === FLUID ? undefined : resolve(block.sway, properties)
    return (
      (block.isAnimated ? this.firstFrameOf(name) | ANIMATED : this.layerOf(name)) |
      (tint << TINT_SHIFT) |
      ((turns & 3) << TURNS_SHIFT) |
      (sway ? SWAY_BITS[sway] << SWAY_SHIFT : 0) |
      (glows ? GLOWING : 0) |
      (this.kinds[id] === FLUID ? OF_FLUID : 0) |
      (PASSES.indexOf(block.pass ?? 'opaque') << PASS_SHIFT)
    )
  }

  private quadsOf(state: BlockState) {
    const [part, ...others] = partsOf(state)
    const isOneBox = others.length === 0 && part && 'box' in part && (state.block.pass ?? 'opaque') === 'opaque'
    const isStalk = resolve(state.block.sway, state.properties) === 'stalk'
    return sheetsOf(partsOf(state), texturesOf(state)).map(({ sheet, texture }) => {
      const sheetNumber = this.modelSheets.numberOf(sheet)
      const meetsTwin = isOneBox && sheet.isFlush && touches(part.box, opposite(sheet.face!))
      return { sheet, sheetNumber, look: this.lookOf(state, texture), meetsTwin, isStalk }
    })
  }
}
