import { ShaderMaterial, SRGBColorSpace, type IUniform, type Material, type ShaderMaterialParameters } from 'three'
import type { MeshTables } from '../world/mesh/MeshTables'
import { UNTINTED_ALPHA } from './art/Tile'
import type { Atmosphere } from './Atmosphere'
import { mayWait } from './drawWhenCompiled'
import { floats } from './shaders'
import atmosphere from './shaders/atmosphere.glsl?raw'
import heldLight from './shaders/heldLight.glsl?raw'
import lighting from './shaders/lighting.glsl?raw'
import lightVertex from './shaders/lightVertex.glsl?raw'
import shade from './shaders/shade.glsl?raw'
import shadows from './shaders/shadows.glsl?raw'
import srgb from './shaders/srgb.glsl?raw'
import tiles from './shaders/tiles.glsl?raw'
import { STACKED_COPIES } from './tileArray'

const CONSTANTS = floats({ UNTINTED_ALPHA: UNTINTED_ALPHA / 255, STACKED_COPIES })
/** How steeply the brightness setting bends dim light, below its middle and above. */
const DARKENING = 0.6
const LIFTING = 1.3
const GLINT_SPEED = 0.5

/** What the parts of one scene share. */
export interface SceneLook {
  atmosphere: Atmosphere
  shading: Shading
  tables: MeshTables
}

/** Makes the materials of one scene. All have the same sky, light and textures, and follow the same switches. */
export class Shading {
  /** Set by what draws the terrain. While it is false, as deep in a cave, no shadows are drawn. */
  isSkyLightInView = false
  private readonly uniforms: Record<string, IUniform>
  private readonly switches: Record<string, ''> = {}
  private readonly materials = new Set<ShaderMaterial>()

  constructor({ uniforms }: Atmosphere) {
    this.uniforms = { ...uniforms, dimPower: { value: 0 }, glintSpeed: { value: 0 } }
  }

  /** Whether the glint of enchanted things moves. */
  setRestless(isRestless: boolean) {
    this.uniforms.glintSpeed.value = isRestless ? GLINT_SPEED : 0
  }

  /** From 0 to 1. It changes only dim light, and at 0.5 nothing. */
  setBrightness(brightness: number) {
    this.uniforms.dimPower.value = (0.5 - brightness) * (brightness < 0.5 ? DARKENING : LIFTING)
  }

  /**
   * Its shaders can call whatever atmosphere.glsl and lighting.glsl hold, and the fragment shader tiles.glsl too. To be
   * lit like everything else, they call `lightVertex`, and then `shade(surfaceOf(…))` from shade.glsl.
   */
  material({ uniforms, defines, vertexShader, fragmentShader, ...parameters }: ShaderMaterialParameters) {
    const material = new ShaderMaterial({
      ...parameters,
      uniforms: { ...this.uniforms, ...uniforms },
      defines: { ...CONSTANTS, ...this.switches, ...defines },
      vertexShader: [atmosphere, lighting, lightVertex, vertexShader].join('\n'),
      fragmentShader: [atmosphere, lighting, shadows, heldLight, shade, tiles, fragmentShader].join('\n'),
    })
    material.onBeforeCompile = (shader) => {
      if (shader.outputColorSpace === SRGBColorSpace)
        shader.fragmentShader = shader.fragmentShader.replace('#include <colorspace_fragment>', srgb)
    }
    return this.adopt(material)
  }

  /** Keeps a copy of one of its materials up to date too. */
  adopt(material: ShaderMaterial) {
    this.materials.add(material)
    material.addEventListener('dispose', () => this.materials.delete(material))
    return mayWait(material)
  }

  owns(material: Material): material is ShaderMaterial {
    return this.materials.has(material as ShaderMaterial)
  }

  has(macro: string) {
    return macro in this.switches
  }

  /** Gives every material some uniforms, and defines a macro in it, until the function that it returns is called. */
  provide(macro: string, uniforms: Record<string, IUniform> = {}) {
    this.switches[macro] = ''
    Object.assign(this.uniforms, uniforms)
    this.change((material) => {
      material.defines[macro] = ''
      Object.assign(material.uniforms, uniforms)
    })
    return () => {
      delete this.switches[macro]
      this.change(({ defines }) => delete defines[macro])
    }
  }

  private change(change: (material: ShaderMaterial) => void) {
    for (const material of this.materials) {
      change(material)
      material.needsUpdate = true
    }
  }
}
