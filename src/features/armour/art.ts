import type { ArtFeature } from '../../render/art/Art'
import { outlined } from '../../render/art/outlined'
import { RAMPS, refinedRamp } from '../ores/ramps'
import { PIECES, SETS } from './sets'

const SHAPES = {
  helmet: `
    ....4554....
    ..44554433..
    .4554544332.
    .4544443332.
    443334433222
    432224322221
    43...32...21
    43...32...21
    432......321
    .32......21.`,
  chestplate: `
    .455......443.
    455443..444332
    44334544433222
    33224554432211
    ...44543332...
    ...44443332...
    ...34433322...
    ...32343222...
    ...43222232...
    ...34433321...
    ...22253211...
    ....332221....`,
  leggings: `
    4554444332
    2222552111
    4544333332
    4443223332
    4432..4332
    4432..4322
    5542..5432
    3221..3221
    4432..4322
    4332..3321
    4332..3321
    3221..2211`,
  boots: `
    ..5543..5443..
    ..3221..3221..
    ..4432..4332..
    ..4432..4332..
    ..4432..4332..
    .54332..43343.
    544322..433432
    433321..333322
    222111..221111`,
}

const MATERIALS = {
  leather: [0x3a1e12, 0x63351e, 0x854a28, 0xa36234, 0xbd7d46, 0xd69c62],
  golden: RAMPS.gold,
  iron: refinedRamp('iron'),
  diamond: RAMPS.diamond,
}

export const armourArt: ArtFeature = ({ texture }) => {
  for (const set of SETS)
    for (const { name } of PIECES) texture(`${set.name}_${name}`, outlined(SHAPES[name], MATERIALS[set.name]))
}
