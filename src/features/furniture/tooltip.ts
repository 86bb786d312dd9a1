import type { Tooltip } from '../../ui/widgets/stackWords'

/** They look as if they could be worked, and are only for show. */
const ORNAMENTS = /^((water_)?cauldron|(soul_)?campfire|composter|grindstone|lectern|lightning_rod)$/

export const ornamentTooltip: Tooltip = ({ item }, { strings }) =>
  ORNAMENTS.test(item) ? [{ text: strings.ornament }] : []
