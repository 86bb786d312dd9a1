import { noEntityNews, turnStepsOf, type EntityNews, type EntityState } from '../../protocol/messages'
import { columnKey, columnsAround, type Vec3 } from '../../world/coords'
import type { Look } from '../../world/player/Player'
import type { Entities } from './Entities'
import { Focus } from './Focus'
import { squaredBetween, squaredDistance, type Places } from './places'
import { PlayerInterest } from './PlayerInterest'
import type { Presence } from './Presence'
import type { Resident } from './Resident'

/** A client hears of entities this close to its player. */
const RANGE = 128
/** It goes on hearing of them a little further, so that none at the edge keeps coming and going. */
const SLACK = 8
/** Entities at rest are looked over again once the player has gone this far. */
const SURVEY_AFTER = 2

const isInRange = (places: Places, position: Vec3, isKnown: boolean) =>
  squaredDistance(places, position) <= (isKnown ? RANGE + SLACK : RANGE) ** 2

const hasShifted = (from?: Vec3, to?: Vec3) => (from && to ? squaredBetween(from, to) > SURVEY_AFTER ** 2 : from !== to)

/** The moves of a creature are told a tick more rarely for each of these distances that it is beyond. */
const REMOTE = [16, 32, 48]

const periodOf = ({ type }: Resident, squared: number) =>
  type.isTarget ? REMOTE.reduce((period, distance) => period + +(squared > distance ** 2), 1) : 1

const stepsOf = (resident: Resident, angle: keyof Look) =>
  Math.round((resident[angle] * turnStepsOf(resident)) / (2 * Math.PI)) | 0

interface Told extends Vec3, Look {
  revision: number
  /** The last survey that found it in range. */
  survey: number
}

function stateOf(resident: Resident): EntityState {
  const { id, type, position, build, riders } = resident
  const data = resident as unknown as Record<string, unknown>
  return {
    id,
    type: type.name,
    position,
    ...(type.describe && { data: type.describe(data) }),
    ...(type.isTarget && {
      hull: { width: build.width, height: build.height, ...(build.depth && { depth: build.depth }) },
    }),
    ...(riders && { riders }),
    ...(type.look && { look: type.look(data) }),
  }
}

/** Works out what one client has yet to hear of the entities near it. */
export class Interest {
  readonly focus = new Focus()
  private readonly told = new Map<number, Told>()
  private readonly players: PlayerInterest
  private survey = 0
  private surveyed: Partial<Places> = {}

  constructor(ownId: number) {
    this.players = new PlayerInterest(ownId, { near: RANGE, far: RANGE + SLACK }, this.focus)
  }

  /** Null if nothing has changed. Call it at least once a tick. */
  update(
    places: Places & { tick: number },
    players: readonly Presence[],
    { homes, stirred, taken }: Entities,
  ): EntityNews | null {
    const news = noEntityNews(places.tick)
    this.focus.begin(places.tick)
    this.players.update(news, players, places)
    if (hasShifted(this.surveyed.here, places.here) || hasShifted(this.surveyed.there, places.there))
      this.lookOver(homes, places, news)
    else for (const resident of stirred) this.follow(resident, places, news)
    for (const id of news.left) {
      const to = taken.get(id)
      if (to) news.taken.push(id, to.x, to.y, to.z)
    }
    return Object.values(news).some((list) => Array.isArray(list) && list.length > 0) ? news : null
  }

  private lookOver(homes: Entities['homes'], places: Places, news: EntityNews) {
    const survey = ++this.survey
    const { here, there } = places
    this.surveyed = { here: { ...here }, there: there && { ...there } }
    for (const { cx, cz } of [here, there].flatMap((place) => (place ? columnsAround(place, RANGE + SLACK) : [])))
      homes.get(columnKey(cx, cz))?.residents.forEach((resident) => this.consider(resident, places, news))
    this.told.forEach((told, id) => told.survey !== survey && this.forget(id, news))
  }

  private follow(resident: Resident, places: Places, news: EntityNews) {
    if (isInRange(places, resident.position, true) && resident.home.residents.has(resident))
      this.consider(resident, places, news)
    else this.forget(resident.id, news)
  }

  private forget(id: number, news: EntityNews) {
    if (this.told.delete(id)) news.left.push(id)
  }

  private consider(resident: Resident, places: Places, news: EntityNews) {
    const { id, position, revision } = resident
    const { x, y, z } = position
    let told = this.told.get(id)
    if (!isInRange(places, position, told !== undefined)) return
    const isNew = !told
    if (!told) {
      this.told.set(id, (told = { x, y, z, yaw: 0, pitch: 0, revision, survey: 0 }))
      news.appeared.push(stateOf(resident))
    }
    told.survey = this.survey
    const squared = squaredDistance(places, position)
    // It stirs again in each tick, and once more when it comes to rest.
    if (
      told.revision === revision &&
      resident.awake &&
      !isNew &&
      !this.focus.isDue(id, squared, periodOf(resident, squared))
    )
      return
    const [yaw, pitch] = [stepsOf(resident, 'yaw'), stepsOf(resident, 'pitch')]
    if (told.yaw !== yaw || told.pitch !== pitch) news.turned.push(id, (told.yaw = yaw), (told.pitch = pitch))

    if (told.revision !== revision) news.changed.push(stateOf(resident))
    else if (told.x !== x || told.y !== y || told.z !== z) news.moved.push(id, x, y, z)
    else return
    told.x = x
    told.y = y
    told.z = z
    told.revision = revision
  }
}
