import * as v from 'valibot'
import { columnKey, SECTION_SIZE, sectionOf, type ColumnPosition, type Vec3 } from '../world/coords'
import type { ColumnKeeper } from './Columns'
import type { World } from './World'

/** A block waits either for a tick that it asked for, or to hear of a change beside terrain that was not loaded. */
export type Errand = 'tick' | 'neighbourChanged'
const ERRANDS: readonly Errand[] = ['tick', 'neighbourChanged']

export interface Appointment {
  position: Vec3
  errand: Errand
  due: number
  /** Appointments that are due together run in the order in which they were made. */
  order: number
}

interface Agenda extends ColumnPosition {
  /** By `slotOf`. */
  appointments: Map<number, Appointment>
}

/** `slot, delay` for each appointment, in order. */
const saved = v.array(v.tuple([v.pipe(v.number(), v.safeInteger()), v.number()]))

/** `e yyyyyyyy zzzzz xxxxx`: an errand, and a place in the column. */
const slotOf = ({ x, y, z }: Vec3, errand: Errand) =>
  (ERRANDS.indexOf(errand) << 18) | (y << 10) | ((z & 31) << 5) | (x & 31)

const inTurn = (a: Appointment, b: Appointment) => a.due - b.due || a.order - b.order

/** The blocks that wait for a later tick. They are saved with their columns. */
export class ScheduledTicks implements ColumnKeeper {
  readonly name = 'ticks'
  private readonly agendas = new Map<number, Agenda>()
  private now = 0
  private made = 0

  constructor(private readonly world: World) {}

  get busyColumns(): Iterable<ColumnPosition> {
    return this.agendas.values()
  }

  add(position: Vec3, errand: Errand, delay: number) {
    const column = { cx: sectionOf(position.x), cz: sectionOf(position.z) }
    if (this.book(column, position, errand, delay)) this.world.markUnsaved(column)
  }

  /** Moves on by a tick, and runs up to `budget` of those that are due in columns where `canRun` holds, oldest first. */
  tick(budget: number, canRun: (column: ColumnPosition) => boolean, run: (appointment: Appointment) => void) {
    this.now++
    const due: Appointment[] = []
    for (const agenda of this.agendas.values())
      if (canRun(agenda))
        for (const appointment of agenda.appointments.values()) if (appointment.due <= this.now) due.push(appointment)

    for (const appointment of due.sort(inTurn).slice(0, budget)) {
      const { position, errand } = appointment
      const agenda = this.agendas.get(columnKey(position.x >> 5, position.z >> 5))!
      agenda.appointments.delete(slotOf(position, errand))
      if (agenda.appointments.size === 0) this.forget(agenda)
      this.world.markUnsaved(agenda)
      run(appointment)
    }
  }

  restore(column: ColumnPosition, data: unknown) {
    for (const [slot, delay] of v.parse(saved, data)) {
      const position = {
        x: column.cx * SECTION_SIZE + (slot & 31),
        y: (slot >> 10) & 255,
        z: column.cz * SECTION_SIZE + ((slot >> 5) & 31),
      }
      this.book(column, position, ERRANDS[(slot >> 18) & 1], delay)
    }
  }

  collect({ cx, cz }: ColumnPosition) {
    const appointments = this.agendas.get(columnKey(cx, cz))?.appointments
    return appointments && [...appointments].map(([slot, { due }]) => [slot, due - this.now])
  }

  forget({ cx, cz }: ColumnPosition) {
    this.agendas.delete(columnKey(cx, cz))
  }

  private book({ cx, cz }: ColumnPosition, position: Vec3, errand: Errand, delay: number) {
    let agenda = this.agendas.get(columnKey(cx, cz))
    if (!agenda) this.agendas.set(columnKey(cx, cz), (agenda = { cx, cz, appointments: new Map() }))
    const slot = slotOf(position, errand)
    if (agenda.appointments.has(slot)) return false
    agenda.appointments.set(slot, { position, errand, due: this.now + delay, order: this.made++ })
    return true
  }
}
