import { memo } from 'react'
import { pixelPath } from '../../widgets/pixelPath'
import type { Painting } from './skin'

/** Width, height and depth, in texels. */
export type Size = readonly [number, number, number]

interface BoxProps {
  size: Size
  painting: Painting
  colours: Readonly<Record<string, string>>
  /** How far it stands off on every side, as armour does. */
  swell?: number
}

/** A painted box around its parent's origin, made of CSS 3D faces. One texel is 1em. Its back is never seen. */
export const Box = memo(function Box({ size: [width, height, depth], painting, colours, swell = 0 }: BoxProps) {
  const [front, side] = [0, 1].map((face) => painting.rows.map((row) => row.split(' ')[face]))
  const [top, bottom] = [...painting.ends].map((mark) => Array<string>(depth).fill(mark.repeat(width)))
  const faces = [
    { rows: front, across: width, down: height, out: depth, turn: '', light: 1 },
    { rows: side, across: depth, down: height, out: width, turn: 'rotateY(-90deg)', light: 0.86 },
    {
      rows: side.map((row) => [...row].reverse().join('')),
      across: depth,
      down: height,
      out: width,
      turn: 'rotateY(90deg)',
      light: 0.7,
    },
    { rows: top, across: width, down: depth, out: height, turn: 'rotateX(90deg)', light: 1 },
    { rows: bottom, across: width, down: depth, out: height, turn: 'rotateX(-90deg)', light: 0.6 },
  ]
  return faces.map(({ rows, across, down, out, turn, light }) => (
    <svg
      key={turn}
      viewBox={`0 0 ${across} ${down}`}
      preserveAspectRatio="none"
      style={{
        // A little overlap closes the seams.
        width: `${across + 2 * swell + 0.1}em`,
        height: `${down + 2 * swell + 0.1}em`,
        transform: `translate(-50%, -50%) ${turn} translateZ(${out / 2 + swell}em)`,
        filter: `brightness(${light})`,
      }}
    >
      {Object.entries(colours).map(
        ([mark, colour]) =>
          rows.some((row) => row.includes(mark)) && <path key={mark} d={pixelPath(rows, mark)} fill={colour} />,
      )}
    </svg>
  ))
})
