import type { Drop } from '../../world/blocks/definition'

/** What shears get, in place of the lines after it. */
export const shorn = (item: string, count = 1): Drop => ({ item, count, tool: 'shears', isInstead: true })
