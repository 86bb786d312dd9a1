import type { GameAction } from '../../app/input/actionTable'

/** How things are done with the device in use. */
const BY_TOUCH = {
  open: 'Tap the bag',
  dig: 'Touch and hold',
  strike: 'a tap',
  use: 'a tap',
  eat: 'touch and hold',
  choose: 'a tap',
  goals: 'The pause menu has achievements',
}

type How = typeof BY_TOUCH

/** What leads a new player through their first day of survival. */
export const GUIDE = {
  guide: {
    byTouch: BY_TOUCH,
    /** `key` gives the name of an action's key or button. */
    byKeys: (key: (action: GameAction) => string, hasPad: boolean): How => ({
      open: `Press ${key('inventory')}`,
      dig: `Hold ${key('dig')}`,
      strike: key('dig'),
      use: key('use'),
      eat: `hold ${key('use')}`,
      choose: hasPad ? key('nextSlot') : `${key('slot1')} to ${key('slot9')}`,
      goals: hasPad ? BY_TOUCH.goals : `Press ${key('achievements')} for achievements`,
    }),
    /** By the achievements that end them. */
    goals: {
      get_wood: (how: How) => `Find a tree. ${how.dig} to dig its trunk, and collect a few logs`,
      craft_planks: (how: How) => `${how.open}, and craft planks from your logs`,
      craft_table: (how: How) => `${how.open}, and craft a crafting table from four planks`,
      craft_pickaxe: (how: How) => `Open your table with ${how.use}, and craft sticks and a pickaxe`,
      get_stone: () => 'Dig steps down to stone, and mine it with the pickaxe in hand',
      craft_sword: () => 'Craft a sword at your table, against the monsters of the night',
      craft_furnace: () => 'Mine eight stone, and craft a furnace at your table',
      craft_torch: () => 'Craft torches from a stick and coal, or a log that a furnace has charred',
    },
    placeTable: (how: How) => `Choose the table in the hotbar with ${how.choose}, and place it with ${how.use}`,
    more: (how: How) => `Iron lies in caves. ${how.goals}, which lead on from here`,
    dusk: 'Night brings monsters. Dig into the ground and close the hole, or sleep in a bed',
    wayBack: (blocks: number, way: string) => `Your things lie ${blocks} blocks ${way}`,
    ways: ['ahead', 'to the left', 'behind you', 'to the right', 'above', 'below'],
    findFood: (how: How) => `You are getting hungry. Hunt an animal with ${how.strike}, and cook its meat`,
    eat: (how: How, food: string) => `You are getting hungry. Take the ${food} in hand, and ${how.eat} to eat`,
    needsTool: (block: string, tool: string) =>
      `${block} gives nothing without ${/^[AEIOU]/.test(tool) ? 'an' : 'a'} ${tool} or better in hand`,
    chooseRecipe: (item: string) => `Next: choose ${item} in the recipes`,
    takeResult: 'Take it from the slot after the arrow',
    putDown: 'Put it in a slot. The bottom row is your hotbar',
  },
}
