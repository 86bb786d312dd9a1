import { TICK_MS } from '../world/time'
import type { Client } from './Client'

/** After a longer stall, the rest is skipped. */
const MAX_CATCH_UP_MS = 1000
const WATCH_MS = 5 * TICK_MS
/** The shown time of day glides towards the true one, unless they are more ticks apart than this. */
const MAX_TIME_DRIFT = 10

/** Ticks a client in real time, whatever the frame rate. */
export class Ticker {
  isPaused = false
  /** The world's time in ticks, without steps. */
  smoothTime: number
  /** Ticks for whatever is animated. It never jumps, and runs on when the time of day stands still. */
  animationTime: number
  private last = performance.now()
  private owed = 0
  /** Calls of `advance` since the timer's own. */
  private frames = 0
  private timer = setTimeout(() => this.watch(TICK_MS), TICK_MS)

  constructor(private readonly client: Client) {
    this.smoothTime = this.animationTime = client.time
  }

  /** Runs the ticks that are due. */
  advance(now = performance.now()) {
    const { client } = this
    this.frames++
    const elapsed = this.isPaused ? 0 : Math.min(now - this.last, MAX_CATCH_UP_MS)
    this.last = now
    for (this.owed += elapsed; this.owed >= TICK_MS; this.owed -= TICK_MS) client.tick()
    client.tickShare = this.owed / TICK_MS
    client.turnWithVehicle()

    this.animationTime += elapsed / TICK_MS
    if (!client.settings.rules.doDaylightCycle) return void (this.smoothTime = client.time)
    this.smoothTime += elapsed / TICK_MS
    const drift = client.time - this.smoothTime
    this.smoothTime += Math.abs(drift) > MAX_TIME_DRIFT ? drift : (drift * elapsed) / MAX_CATCH_UP_MS
  }

  stop() {
    clearTimeout(this.timer)
  }

  /** Keeps the player moving when frames are few. While they are many, it seldom wakes the thread. */
  private watch(waited: number) {
    const wait = this.frames * TICK_MS > waited * 1.5 ? WATCH_MS : TICK_MS
    this.timer = setTimeout(() => this.watch(wait), wait)
    this.advance()
    this.frames = 0
  }
}
