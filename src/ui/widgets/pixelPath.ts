/** An SVG path that covers each `mark` in rows of characters. */
export const pixelPath = (rows: readonly string[], mark = '#', left = 0) =>
  rows.flatMap((row, y) => [...row].map((cell, x) => (cell === mark ? `M${left + x} ${y}h1v1h-1z` : ''))).join('')
