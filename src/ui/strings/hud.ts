import type { Death } from '../../world/player/vitals'

/** What lies over the world in play. */
export const HUD = {
  vitals: {
    health: 'Health',
    hunger: 'Hunger',
    armour: 'Armour',
    air: 'Air',
    experience: 'Experience',
    level: (level: number, percent: number) => `Level ${level}, and ${percent}% of the next`,
    burning: 'On fire',
    effects: 'Effects',
    endless: 'Endless',
  },
  debug: {
    frames: (perSecond: number, calls: number, triangles: string) =>
      `${perSecond} fps, ${calls} draw calls, ${triangles} triangles`,
    time: (day: number, ticks: number) => `Day ${day}, time ${ticks}`,
    position: 'XYZ',
    chunk: 'Chunk',
    facing: 'Facing',
    dimension: 'Dimension',
    biome: 'Biome',
    target: 'Looking at',
  },
  died: 'You died',
  /** `message` is the game's own account, in English. It starts with the player's name. */
  death: ({ message }: Death, name: string) => message.replace(name, 'You').replace(/^You was /, 'You were '),
  belongings: 'Your things lie where you dropped them, for five minutes.',
  respawn: 'Respawn',
  boss: {
    name: (type: string) => type.replaceAll('_', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase()),
    health: (health: number, full: number) => `${health} of ${full} health`,
  },
  ending: {
    title: 'Home',
    lines: [
      'You came here with empty hands, and the first night was very long.',
      'Then you made a door, a fire, a field. You went down into the dark, through the flames, and out past the last star.',
      'The dragon is starlight again. Look up tonight, and you may find it.',
      'Everything you built has been waiting for you, and so has everything you have not built yet. Thank you for playing.',
    ],
    goOn: 'Carry on',
  },
  getUp: 'Get up',
  getUpHint: 'Moving gets you up too',
  riding: {
    health: 'Health of your mount',
    charge: 'Jump',
    getOff: (key: string) => `Press ${key} to get off`,
    getOffByTouch: 'Tap the sneak button to get off',
  },
  nowPlaying: (disc: string) => `Now playing: ${disc.replace('Music Disc: ', '')}`,
  screenshotSaved: (file: string) => `Saved ${file}`,
  noScreenshot: (reason: string) => `No screenshot was saved. ${reason}`,
}
