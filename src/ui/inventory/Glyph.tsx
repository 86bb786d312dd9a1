import { pixelPath } from '../widgets/pixelPath'
import { GLYPHS } from './glyphArt'

export function Glyph({ name }: { name: keyof typeof GLYPHS }) {
  return (
    <svg className="bw-glyph" viewBox="-2 -2 16 16" aria-hidden>
      <path d={pixelPath(GLYPHS[name])} />
    </svg>
  )
}
