/** Every text of the default interface. */
export const strings = {
  title: 'Blockwild',
  tagline: 'An endless world to walk, dig and build in',
  play: 'Play',
  continueIn: (world: string) => `Continue ${world}`,
  worlds: 'Worlds',
  settings: 'Settings',
  back: 'Back',
  done: 'Done',
  cancel: 'Cancel',

  noWorlds: 'No worlds yet.',
  newWorld: 'New world',
  defaultWorldName: 'My World',
  create: 'Create',
  name: 'Name',
  seed: 'Seed',
  seedHint: 'Any text, or empty for a surprise',
  mode: 'Mode',
  modes: { creative: 'Creative', survival: 'Survival', adventure: 'Adventure', spectator: 'Spectator' },
  terrain: 'Terrain',
  terrains: { default: 'Wild', flat: 'Flat' },
  playWorld: (world: string) => `Play ${world}`,
  rename: 'Rename',
  delete: 'Delete',
  confirmDelete: (world: string) => `Delete "${world}" for good?`,
  export: 'Export',
  import: 'Import',
  imported: (world: string) => `Imported "${world}".`,

  loading: 'Building the world',
  stopped: 'The world is not open',
  tryAgain: 'Open again',
  toTitle: 'Back to title',
  noWebGl:
    'Blockwild needs WebGL2, which this browser has not made available. Turn on hardware acceleration, or try another browser.',

  paused: 'Paused',
  resume: 'Back to game',
  clickToPlay: 'Click to play',
  exportWorld: 'Export world',
  quit: 'Save and quit',
  quitUnsaved: 'Quit without saving',
  notSaving: (reason: string) => `This world is not being saved. ${reason} Export it to keep your work.`,

  viewDistance: 'View distance',
  blocks: (count: number) => `${count} blocks`,
  fieldOfView: 'Field of view',
  sensitivity: 'Mouse sensitivity',
  quality: 'Quality',
  qualities: { low: 'Low', medium: 'Medium', high: 'High' },

  hotbar: 'Hotbar',
  inventory: 'Inventory',
  blockPicker: 'Blocks',
  search: 'Search blocks',
  noMatch: 'No block matches.',
  clearSlot: 'Empty the slot',
  emptySlot: 'Empty',
  holding: (stack: string) => `Holding ${stack}`,
  crafting: 'Crafting',
  craftingGrid: 'Crafting grid',
  result: 'Result',
  progress: 'Progress',
  furnace: { input: 'To smelt', fuel: 'Fuel', fire: 'Fire' },
  facts: {
    speed: 'Digging speed',
    armour: 'Armour',
    toughness: 'Toughness',
    hunger: 'Hunger',
    saturation: 'Saturation',
    durability: 'Durability',
  },
  chat: 'Chat',
  chatHint: 'Say something, or try /help',
  hints: {
    move: 'Walk with W A S D, and jump with Space',
    dig: 'Hold the left mouse button to dig',
    inventory: 'Press E to see your blocks',
    place: 'Place a block with the right mouse button',
  },

  /** Names of blocks, items and biomes that their ids do not spell out. */
  names: {
    hay_block: 'Hay Bale',
    lapis_ore: 'Lapis Lazuli Ore',
    deepslate_lapis_ore: 'Deepslate Lapis Lazuli Ore',
    lapis_block: 'Lapis Lazuli Block',
    quartz: 'Nether Quartz',
    redstone: 'Redstone Dust',
    snow_block: 'Snow',
  } as Record<string, string | undefined>,
}

/** What players call a block, an item or a biome. */
export const displayName = (id: string) =>
  (Object.hasOwn(strings.names, id) && strings.names[id]) ||
  id.replaceAll('_', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase())
