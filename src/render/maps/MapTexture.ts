import { CanvasTexture, NearestFilter, SRGBColorSpace } from 'three'
import { LEVEL_SHADE, MAP_SIZE, SHADES, type Ink, type KnownMap } from '../../world/maps'
import { channelsOf } from '../art/colour'
import { Palette } from '../horizon/Palette'
import type { ShapeSources } from '../itemGeometry'

/** Texels for each pixel, so that markers are finer than the land. */
const ZOOM = 3
const SHADE_STEP = 0.075
const PAPER = { edge: '#8a6a3e', rim: '#c9ad74', sheet: '#e6d3a0', line: '#3a2a1c' }
const OTHERS = ['#ff5a4a', '#ffd23e', '#5ff0e0', '#c77dff']

const canvasOf = (size: number) => Object.assign(document.createElement('canvas'), { width: size, height: size })

/** One map on parchment, with north at the top. Call `update` in each frame: it paints only after a change. */
export class MapTexture extends CanvasTexture<HTMLCanvasElement> {
  private readonly land = canvasOf(MAP_SIZE)
  private readonly palette: Palette
  private readonly colours = new WeakMap<Ink, number[]>()
  private painted?: Partial<Pick<KnownMap, 'pixels' | 'revision' | 'markers'>>

  /** `margin` is the parchment around it, in pixels of the map. With none, neighbours join up. */
  constructor(
    private readonly sources: ShapeSources,
    private readonly margin = 0,
  ) {
    super(canvasOf(1))
    this.palette = new Palette(sources.art, sources.tables)
    this.colorSpace = SRGBColorSpace
    this.magFilter = NearestFilter
    this.anisotropy = 4
  }

  /** Takes `client.maps.get(number)`, and `client.name`, whose marker is the white one. */
  update(map: KnownMap | undefined, viewer: string) {
    const { painted, margin } = this
    const { pixels, revision, markers } = map ?? {}
    if (painted && painted.markers === markers) return
    if (map && (pixels !== painted?.pixels || revision !== painted?.revision)) this.paintLand(map)
    this.painted = { pixels, revision, markers }
    this.needsUpdate = true

    // A wall may hold hundreds, so each is only as fine as what it shows.
    const zoom = margin > 0 || markers?.length ? ZOOM : map ? 1 : 1 / MAP_SIZE
    const size = (MAP_SIZE + 2 * margin) * zoom
    if (size !== this.image.width) {
      this.dispose()
      this.image.width = this.image.height = size
    }

    const pen = this.image.getContext('2d')!
    const square = (colour: string, outset: number) => {
      pen.fillStyle = colour
      pen.fillRect(-outset, -outset, MAP_SIZE + 2 * outset, MAP_SIZE + 2 * outset)
    }
    pen.setTransform(zoom, 0, 0, zoom, margin * zoom, margin * zoom)
    square(PAPER.edge, margin)
    square(PAPER.rim, margin - 1)
    square(PAPER.sheet, margin - 3)
    square(PAPER.edge, 1)
    square(PAPER.sheet, 0)
    // Nicks along each edge.
    for (let at = 3; margin > 0 && at < 4 * MAP_SIZE; at += 9 + ((at * at) % 23)) {
      const [along, across] = [at % MAP_SIZE, at & MAP_SIZE ? MAP_SIZE + margin : -margin]
      if (at < 2 * MAP_SIZE) pen.clearRect(along, across - 1, 1 + (at % 4), 2)
      else pen.clearRect(across - 1, along, 2, 1 + (at % 4))
    }
    pen.imageSmoothingEnabled = false
    if (map) pen.drawImage(this.land, 0, 0)
    pen.strokeStyle = PAPER.line
    markers?.forEach(({ name, x, y, yaw, isOffMap }, i) => {
      const shape = new Path2D(isOffMap ? 'M-2-2h4v4h-4z' : 'M0-4.5L3.2 3.6 0 2-3.2 3.6z')
      pen.save()
      pen.translate(x + 0.5, y + 0.5)
      if (name !== viewer) {
        Object.assign(pen, { font: 'bold 6px sans-serif', textAlign: 'center', fillStyle: '#fff' })
        const half = pen.measureText(name).width / 2
        const place = [Math.max(half - x, Math.min(0, MAP_SIZE - half - x)), y > MAP_SIZE - 12 ? -6 : 9] as const
        pen.strokeText(name, ...place)
        pen.fillText(name, ...place)
      }
      pen.fillStyle = name === viewer ? '#fff' : OTHERS[i % OTHERS.length]
      pen.rotate(-yaw)
      pen.fill(shape)
      pen.stroke(shape)
      pen.restore()
    })
  }

  private paintLand({ inks, pixels }: KnownMap) {
    const image = new ImageData(MAP_SIZE, MAP_SIZE)
    pixels.forEach((pixel, at) => {
      if (pixel < SHADES) return
      const colour = this.colourOf(inks[Math.floor(pixel / SHADES)])
      const brightness = 1 + ((pixel % SHADES) - LEVEL_SHADE) * SHADE_STEP
      for (let i = 0; i < 3; i++) image.data[at * 4 + i] = colour[i] * brightness
      image.data[at * 4 + 3] = 255
    })
    this.land.getContext('2d')!.putImageData(image, 0, 0)
  }

  /** The mean of a block's top, as on the horizon. */
  private colourOf(ink: Ink) {
    let colour = this.colours.get(ink)
    if (colour) return colour
    const { blocks } = this.sources.content
    const { plain, tinted } = this.palette.of(blocks.knows(ink[0]) ? blocks.parse(ink[0]) : blocks.firstUnknown).top
    colour = channelsOf(ink[1]).map((tint, i) => Math.sqrt(plain[i] + tinted[i] * (tint / 255) ** 2))
    this.colours.set(ink, colour)
    return colour
  }
}
