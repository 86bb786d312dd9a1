import type { Request } from '../protocol/messages'
import type { ColumnPosition } from '../world/coords'
import type { GameHandle } from './GameHandle'
import { RemotePlayer, type RemoteEntity } from './RemoteEntity'

/** What differs between a world in a browser and one in Node. */
export interface Host extends Pick<
  GameHandle,
  'whenLoaded' | 'save' | 'exportWorld' | 'readBuild' | 'writeBuild' | 'close'
> {
  worldName: string | null
  /** The game's clock, in milliseconds. */
  now(): number
  /** Resolves when every local player sees what a request has done to these columns. */
  reveal(columns: readonly ColumnPosition[]): Promise<unknown>
}

/** Resolves with the simulation's answer, once its effects are seen. */
export type Ask = (request: Request) => Promise<string>

export function checkFinite(...numbers: number[]) {
  if (!numbers.every(Number.isFinite)) throw new Error(`Expected numbers, not ${numbers.map(String).join(', ')}.`)
}

export function snapshotOf(entity: RemoteEntity) {
  const { id, type, position } = entity.state
  const data =
    entity instanceof RemotePlayer
      ? structuredClone({ ...entity.data, ...entity.look, ...entity.bearing, crack: entity.crack })
      : entity.state.data
  return { id, type, position: { ...position }, ...(data && { data }) }
}
