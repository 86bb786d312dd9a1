import { pack, unpack } from 'msgpackr'
import * as v from 'valibot'
import type { Inscription } from '../../sim/BlockEntityType'
import { BLOCK_MARKS } from '../../sim/marks'
import type { Vec3 } from '../../world/coords'
import { isBlank, type Marks } from '../../world/marks'

export const PAGE_EDITS = 1024

/** One change to one block. The states go by their saved names. */
export interface Edit extends Vec3 {
  before: string
  after: string
  /** Null where the world did it by itself. */
  author: string | null
  /** In whole seconds since 1970. */
  time: number
  isDirect: boolean
  isUndone: boolean
  /** What was written on the block before. */
  inscription?: Inscription
  /** Likewise its marks, if it had any. */
  marks?: Marks
}

const [X, Y, Z, BEFORE, AFTER, AUTHOR, TIME, FLAGS] = Array(8).keys()
const FIELDS = 8
const [DIRECT, UNDONE] = [1, 2]

const savedPage = v.object({
  number: v.number(),
  labels: v.array(v.nullable(v.string())),
  rows: v.pipe(
    v.instance(Uint8Array),
    v.check(({ length }) => length % (FIELDS * 4) === 0 && length <= PAGE_EDITS * FIELDS * 4),
  ),
  inscriptions: v.array(v.tuple([v.number(), v.tuple([v.string(), v.unknown()])])),
  marks: v.optional(v.array(v.tuple([v.number(), BLOCK_MARKS.schema])), []),
})

/** A run of edits, as rows of numbers. It is one record, and needs no other to be read. */
export class Page {
  length = 0
  /** For each row, how many edits earlier the same block was changed, or 0. It is not saved. */
  readonly links = new Uint32Array(PAGE_EDITS)
  private readonly rows = new Uint32Array(PAGE_EDITS * FIELDS)
  /** The names of states and of authors, which rows give by number. */
  private labels: (string | null)[] = []
  private inscriptions = new Map<number, Inscription>()
  private marks = new Map<number, Marks>()

  constructor(readonly number: number) {}

  static decode(bytes: Uint8Array) {
    const { number, labels, rows, inscriptions, marks } = v.parse(savedPage, unpack(bytes))
    const page = new Page(number)
    new Uint8Array(page.rows.buffer).set(rows)
    page.length = rows.length / (FIELDS * 4)
    page.labels = labels
    page.inscriptions = new Map(inscriptions)
    page.marks = new Map(marks)
    return page
  }

  encode() {
    const rows = Buffer.from(this.rows.buffer, 0, this.length * FIELDS * 4)
    return new Uint8Array(
      pack({
        number: this.number,
        labels: this.labels,
        rows,
        inscriptions: [...this.inscriptions],
        marks: [...this.marks],
      }),
    )
  }

  push({ x, y, z, before, after, author, time, isDirect, inscription, marks }: Omit<Edit, 'isUndone'>) {
    const row = [x, y, z, this.label(before), this.label(after), this.label(author), time, isDirect ? DIRECT : 0]
    this.rows.set(row, this.length * FIELDS)
    if (inscription) this.inscriptions.set(this.length, inscription)
    if (marks && !isBlank(marks)) this.marks.set(this.length, marks)
    this.length++
  }

  at(row: number): Edit {
    const { rows, labels } = this
    const start = row * FIELDS
    return {
      x: rows[start + X] | 0,
      y: rows[start + Y],
      z: rows[start + Z] | 0,
      before: labels[rows[start + BEFORE]]!,
      after: labels[rows[start + AFTER]]!,
      author: labels[rows[start + AUTHOR]],
      time: rows[start + TIME],
      isDirect: (rows[start + FLAGS] & DIRECT) > 0,
      isUndone: (rows[start + FLAGS] & UNDONE) > 0,
      inscription: this.inscriptions.get(row),
      marks: this.marks.get(row),
    }
  }

  markUndone(row: number) {
    this.rows[row * FIELDS + FLAGS] |= UNDONE
  }

  private label(text: string | null) {
    const index = this.labels.indexOf(text)
    return index >= 0 ? index : this.labels.push(text) - 1
  }
}
