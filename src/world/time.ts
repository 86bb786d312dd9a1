export const TICKS_PER_SECOND = 20
export const TICK_MS = 1000 / TICKS_PER_SECOND

/** An item on the ground lasts so many ticks. */
export const DROP_LIFETIME = 5 * 60 * TICKS_PER_SECOND

/** A day starts at sunrise. Noon is a quarter of the way through it, and midnight three quarters. */
export const DAY_TICKS = 24_000

const NIGHT = { from: 12_542, to: 23_459 }

export const isNight = (time: number) => time % DAY_TICKS >= NIGHT.from && time % DAY_TICKS <= NIGHT.to
