import type { ContentFeature } from '../../world/content'
import type { AchievementDefinition, Statistic } from '../../world/progress'

type Goal = Omit<AchievementDefinition, 'name' | 'icon' | 'title' | 'text'>
type Step = [name: string, icon: string, title: string, text: string, goal?: Goal]

const carry = (...carries: string[]): Goal => ({ carries })
const counts = (statistic: Statistic, ...of: string[]): Goal => ({ statistic, ...(of.length > 0 && { of }) })
const craft = (item: string) => counts('items_crafted', item)
const kill = (creature: string) => counts('mobs_killed', creature)

/** Each branch starts from the achievement that it names, and each step follows the one before it. */
// prettier-ignore
const BRANCHES: [from: string | undefined, ...Step[]][] = [
  [undefined,
    ['open_inventory', 'chest', 'Empty Pockets', 'Open your inventory'],
    ['get_wood', 'oak_log', 'Knock on Wood', 'Dig at a tree until a log comes loose', carry('#logs')]],
  ['get_wood',
    ['eat', 'apple', 'A Bite on the Way', 'Eat something when you are hungry', counts('items_eaten')],
    ['breed', 'wheat', 'Room for One More', 'Feed two animals of a kind until they breed', counts('animals_bred')],
    ['sleep', 'red_bed', 'Tucked In', 'Make a bed of wool and planks, and sleep the night away', counts('nights_slept')],
    ['catch_fish', 'fishing_rod', 'Worth the Wait', 'Catch a fish with a rod', counts('fish_caught')]],
  ['get_wood',
    ['craft_planks', 'oak_planks', 'With the Grain', 'Craft planks from a log', craft('#planks')],
    ['craft_table', 'crafting_table', 'Elbow Room', 'Craft a crafting table from four planks', craft('crafting_table')]],
  ['craft_table',
    ['craft_hoe', 'wooden_hoe', 'Putting Down Roots', 'Craft a hoe, to till grass for seeds', craft('#hoes')],
    ['bake_bread', 'bread', 'Daily Loaf', 'Grow three wheat, and craft bread', craft('bread')],
    ['trade', 'emerald', 'Fair and Square', 'Find a village, and trade there', counts('trades')],
    ['bake_cake', 'cake', 'Any Excuse', 'Craft a cake from milk, sugar, wheat and an egg', craft('cake')]],
  ['craft_table',
    ['craft_pickaxe', 'wooden_pickaxe', 'Pointed at Both Ends', 'Craft a pickaxe from planks and sticks', craft('#pickaxes')],
    ['get_stone', 'cobblestone', 'Chip off the Hill', 'Mine stone with a pickaxe', carry('#stone_tool_materials', 'stone')],
    ['craft_furnace', 'furnace', 'Home Fires', 'Craft a furnace from eight cobblestone', craft('furnace')],
    ['smelt_iron', 'iron_ingot', 'Out of the Embers', 'Mine iron with a stone pickaxe, and smelt it', counts('items_smelted', 'iron_ingot')]],
  ['smelt_iron',
    ['craft_armour', 'iron_chestplate', 'Hard Shell', 'Craft a piece of armour', craft('#armour')],
    ['play_disc', 'jukebox', 'Round and Round', 'Play a disc in a jukebox']],
  ['smelt_iron',
    ['get_diamond', 'diamond', 'A Glint in the Dark', 'Dig deep, and mine a diamond with an iron pickaxe', carry('diamond')],
    ['get_obsidian', 'obsidian', 'Cold Fire', 'Pour water on lava, and mine it with a diamond pickaxe', carry('obsidian')]],
  ['get_obsidian',
    ['enchant', 'enchanting_table', 'Fine Print', 'Enchant something for levels and lapis', counts('items_enchanted')]],
  ['get_obsidian',
    ['enter_nether', 'flint_and_steel', 'Warm Welcome', 'Light a frame of obsidian, and step through', { enters: 'nether' }],
    ['get_blaze_rod', 'blaze_rod', 'Too Hot to Handle', 'Find a fortress, and take a rod from a blaze', carry('blaze_rod')],
    ['enter_end', 'ender_eye', 'Past the Last Star', 'Follow eyes of ender to a portal, and enter the End', { enters: 'end' }],
    ['kill_dragon', 'dragon_egg', 'Quiet Skies', 'Break the crystals, and defeat the dragon', kill('ender_dragon')]],
  ['get_blaze_rod',
    ['brew', 'brewing_stand', 'Do Not Shake', 'Brew a potion from water and nether wart', counts('potions_brewed')],
    ['light_beacon', 'beacon', 'Leave a Light On', 'Set a beacon on a pyramid of precious blocks']],
  ['craft_table',
    ['craft_sword', 'wooden_sword', 'Before Dark', 'Craft a sword', craft('#swords')],
    ['kill_zombie', 'rotten_flesh', 'Back to Bed', 'Kill a zombie', kill('zombie')],
    ['kill_creeper', 'gunpowder', 'Fuse Pinched', 'Kill a creeper before it bursts', kill('creeper')],
    ['get_pearl', 'ender_pearl', 'Staring Contest', 'Take a pearl from an enderman', carry('ender_pearl')]],
  ['craft_table',
    ['craft_torch', 'torch', 'Small Comfort', 'Craft torches from a stick and coal or charcoal', craft('torch')],
    ['build', 'bricks', 'Four Walls', 'Place 100 blocks', { statistic: 'blocks_placed', least: 100 }],
    ['ride', 'oak_boat', 'Feet Up', 'Travel 500 blocks by boat, cart or horse', { statistic: 'distance_ridden', least: 500 }]],
]

export const achievementTree: ContentFeature = (api) => {
  for (const [from, ...steps] of BRANCHES)
    for (const [i, [name, icon, title, text, goal]] of steps.entries())
      api.achievement({ name, parent: steps[i - 1]?.[0] ?? from, icon, title, text, ...goal })
}
