const figure = (value) => (+value.toPrecision(value < 100 ? 2 : 3)).toLocaleString('en')
const textOf = (cell = '') =>
  Array.isArray(cell) ? cell.map(figure).join(', ') : typeof cell === 'number' ? figure(cell) : cell

/** Prints rows as Prettier lays a table out. The first is its head, and a cell is text, a number or a list of numbers. */
export function printTable(rows) {
  const [head, ...body] = rows.map((row) => rows[0].map((_, column) => textOf(row[column])))
  const widths = head.map((_, column) => Math.max(3, ...[head, ...body].map((row) => row[column].length)))
  const line = (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |\n`
  console.log([head, widths.map((width) => '-'.repeat(width)), ...body].map(line).join(''))
}

export const capitalised = (text) => text[0].toUpperCase() + text.slice(1)
