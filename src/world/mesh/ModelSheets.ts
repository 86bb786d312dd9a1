import type { ModelPart, Textures } from '../blocks/definition'
import { FACES } from '../faces'
import { memoised } from '../memoised'
import { MAX_SHEETS } from './quadFormat'
import { sheetsOfPart, textureOn, textureUse, type Sheet } from './sheets'

/** Steps to a block. Corners that are closer than one count as the same. */
const FINENESS = 4096

/** Made of character codes, since writing out so many fractions would be the slowest part of starting. */
function keyOf({ corners, face, isFlush, isTwoSided }: Sheet) {
  let key = String.fromCharCode(face ?? FACES.length, +isFlush, +isTwoSided)
  for (const { x, y, z, u, v } of corners)
    key += String.fromCharCode(x * FINENESS, y * FINENESS, z * FINENESS, u * FINENESS, v * FINENESS)
  return key
}

/**
 * Numbers the distinct quads of models, and tells `onTexture` of the textures on them. Thousands of states share a few
 * hundred shapes, so nothing is looked at twice.
 */
export class ModelSheets {
  readonly sheets: Sheet[] = []
  private readonly numbers = new Map<string, number>()
  /** A bit for each face whose texture has been told of. */
  private readonly toldFaces = new Map<Textures, number>()

  /** `keys` are those of another, whose numbers it then gives. */
  constructor(
    private readonly onTexture: (name: string) => void,
    keys: readonly string[] = [],
  ) {
    keys.forEach((key, number) => this.numbers.set(key, number))
  }

  get keys() {
    return [...this.numbers.keys()]
  }

  add(parts: readonly ModelPart[], blockTextures: Textures) {
    this.tell(blockTextures, this.addShape(parts))
  }

  readonly numberOf = memoised((sheet: Sheet) => {
    const key = keyOf(sheet)
    if (!this.numbers.has(key)) this.numbers.set(key, this.sheets.push(sheet) - 1)
    if (this.sheets.length > MAX_SHEETS) throw new Error(`Block models have more than ${MAX_SHEETS} distinct quads.`)
    return this.numbers.get(key)!
  })

  // These two give a bit for each face that shows the block's own textures.
  private readonly addShape = memoised((parts: readonly ModelPart[]) =>
    parts.reduce((faces, part) => faces | this.addPart(part), 0),
  )

  private readonly addPart = memoised((part: ModelPart) => {
    let faces = 0
    for (const { sheet, face } of sheetsOfPart(part)) {
      this.numberOf(sheet)
      faces |= 1 << face
    }
    if (!part.textures) return faces
    this.tell(part.textures, faces)
    return 0
  })

  private tell(textures: Textures, faces: number) {
    const told = this.toldFaces.get(textures) ?? 0
    if ((faces & ~told) === 0) return
    this.toldFaces.set(textures, told | faces)
    for (const face of FACES) if (faces & (1 << face)) this.onTexture(textureUse(textureOn(textures, face)).name)
  }
}
