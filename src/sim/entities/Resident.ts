import type { ColumnPosition } from '../../world/coords'
import type { Body, Build } from '../../world/physics/body'
import type { Look } from '../../world/player/Player'
import type { Components, DataOf, EntityType } from './Entity'

/** An entity as the engine holds it. Queries match on which fields are defined. */
export interface Resident extends Body, Look {
  id: number
  type: EntityType
  build: Build
  age: number
  /** Counts changes to its components. */
  revision: number
  home: Home
  unclaimed?: object
  /** Its terrain is loaded, so it ticks. */
  active?: true
  /** It can move, and is not at rest. */
  awake?: true
  /** What it sits on. That, or a driver, moves it in place of its own `step`. */
  vehicle?: Resident
  isDriven: boolean
  /** As clients are told. */
  riders?: readonly number[]
}

/** The entities of one column. */
export interface Home extends ColumnPosition {
  readonly residents: Set<Resident>
  strangers: unknown[]
  isActive: boolean
}

export type Beginning = Pick<Resident, 'position' | 'velocity' | keyof Look | 'age' | 'unclaimed'>

export const canMove = ({ motion, step }: EntityType) => (motion ?? step) && (true as const)
export const buildOf = (type: EntityType, data: object) => type.buildOf?.(data as DataOf<Components>) ?? type.build

export function createResident(id: number, type: EntityType, home: Home, state: Beginning, data: object): Resident {
  // Assigned and not spread: entities of a type then share one hidden class, which makes every loop over them fast.
  const resident: Resident = {
    id,
    type,
    build: buildOf(type, data),
    home,
    position: state.position,
    velocity: state.velocity,
    yaw: state.yaw,
    pitch: state.pitch,
    onGround: false,
    againstWall: false,
    age: state.age,
    revision: 0,
    unclaimed: state.unclaimed,
    active: home.isActive || undefined,
    awake: canMove(type),
    vehicle: undefined,
    isDriven: false,
    riders: undefined,
  }
  return Object.assign(resident, data)
}
