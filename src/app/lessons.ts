import type { Client } from '../client/Client'
import type { SettingsStore } from '../client/settings'
import type { Stores } from '../client/stores'

/** What a new player is shown, in order. */
export const LESSONS = ['move', 'dig', 'inventory', 'place'] as const

/** Notes each lesson in the settings once the player has followed it. Gives the function that stops it. */
export function watchLessons(client: Client, { ui }: Stores, settings: SettingsStore) {
  function learn(lesson: (typeof LESSONS)[number]) {
    const { learned } = settings.store.getState()
    if (!learned.includes(lesson)) settings.choose({ learned: [...learned, lesson] })
  }

  const stops = [
    ui.subscribe(({ screen }) => screen === 'inventory' && learn('inventory')),
    client.events.on('action', (action) => {
      if (action.type === 'move' && action.keys.forward) learn('move')
      if (client.replica.hasPredictions) learn(action.type === 'use' ? 'place' : 'dig')
    }),
  ]
  return () => stops.forEach((stop) => stop())
}
