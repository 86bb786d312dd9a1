import type { ArtFeature } from '../../render/art/Art'
import { mixColours, type Ramp } from '../../render/art/colour'
import { outlined } from '../../render/art/outlined'
import { patches } from '../../render/art/patterns'
import type { Tile } from '../../render/art/Tile'
import { PALETTES } from '../wood/art'
import { WOODS } from '../wood/content'
import { BOARD_HEIGHT } from './boards'
import { inkOn } from './content'

const ICON = `
  55555555555554
  53333333333332
  53ii3iii3ii332
  53333333333332
  533iii3iiii332
  53333333333332
  42222222222222
  ......cb......
  ......cb......
  ......cb......
  ......cb......
  ......ba......`

/** The board is planed smooth inside its rim, so that no grain fights the writing. Bark below it clothes the post. */
function paintBoard(tile: Tile, timber: Ramp, log: string) {
  const grain = patches(tile.random, 3, 16)
  const planed = [mixColours(timber[2], timber[3], 0.5), timber[3], mixColours(timber[3], timber[4], 0.35)]
  tile.copy(log)
  tile.shade(planed, (x, y) => (y < BOARD_HEIGHT ? 1 + grain(x, y) * 1.1 : null))
  tile.shade(timber, (x, y) => (y === BOARD_HEIGHT - 1 ? 1 : y === 0 ? 4 : y < BOARD_HEIGHT && x % 15 === 0 ? 2 : null))
}

export const signArt: ArtFeature = ({ texture }) => {
  for (const wood of WOODS) {
    const { timber, bark } = PALETTES[wood]
    const shades = { 0: mixColours(timber[0], 0x17131f, 0.55), 2: timber[1], 3: timber[3], 4: timber[2], 5: timber[4] }
    const ink = mixColours(inkOn(wood), timber[2], 0.3)
    texture(`${wood}_sign_board`, (tile) => paintBoard(tile, timber, `${wood}_log`))
    texture(`${wood}_sign`, outlined(ICON, { ...shades, i: ink, a: bark[1], b: bark[2], c: bark[4] }))
  }
}
