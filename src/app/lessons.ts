import type { Client } from '../client/Client'
import type { SettingsStore } from '../client/settings'
import type { Stores } from '../client/stores'
import type { GameMode } from '../world/player/modes'
import { headingOf } from '../world/player/steering'

type Lesson = 'move' | 'dig' | 'inventory' | 'place'

/** Learned by coming through the guide to the first day of survival, in any world. */
export const FIRST_DAY = 'firstDay'

/** What a new player is shown, in order. In survival, the guide goes on from there. */
export const LESSONS: Partial<Record<GameMode, readonly Lesson[]>> = {
  survival: ['move'],
  creative: ['move', 'dig', 'inventory', 'place'],
}

export function learn(settings: SettingsStore, lesson: Lesson | 'drag' | 'achievements') {
  const { learned } = settings.store.getState()
  if (!learned.includes(lesson)) settings.choose({ learned: [...learned, lesson] })
}

/** Notes each lesson in the settings once the player has followed it. Gives the function that stops it. */
export function watchLessons(client: Client, { ui }: Stores, settings: SettingsStore) {
  const stops = [
    ui.subscribe(({ screen }) => (screen === 'inventory' || screen === 'achievements') && learn(settings, screen)),
    client.events.on('action', (action) => {
      if (action.type === 'move' && headingOf(action.keys).y > 0) learn(settings, 'move')
      if (client.replica.hasPredictions) learn(settings, action.type === 'use' ? 'place' : 'dig')
    }),
  ]
  return () => stops.forEach((stop) => stop())
}
