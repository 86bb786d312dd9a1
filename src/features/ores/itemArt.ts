import type { ArtFeature, Painter } from '../../render/art/Art'
import type { Ramp } from '../../render/art/colour'
import { METALS } from './minerals'
import { RAMPS, withFlecks, refinedRamp } from './ramps'

const INGOT = `
  .........44...
  ......4455444.
  ...44554444445
  44554444445532
  54444445532222
  35444553222221
  33555322222211
  333422222111..
  .33422111.....
  ..2311........`

const SHAPES = {
  coal: `
    ....3443....
    ..3455432...
    .344443222..
    .3443322321.
    343322234321
    332222343221
    222122332211
    .22112222111
    .1211122111.
    ...111111...`,
  raw_copper: `
    .......454..
    ..44..44432.
    .4554w43332.
    44433wv3221.
    43332v2221..
    .322w443v...
    ..2w45433w2.
    ..vv43332wv1
    ...v33222v1.
    ....12211...`,
  raw_iron: `
    ..4454......
    .455443.....
    44443332443.
    433332245432
    333322443332
    233222433322
    .22443233221
    .2454332221.
    ..3333211...
    ...2211.....`,
  raw_gold: `
    ....455....
    ...45543...
    ...44332...
    .443332244.
    45543224553
    44433244433
    33332233332
    .2221433221
    ..11433211.
    .....211...`,
  redstone: `
    .....54.....
    ....4543...4
    .4..44332...
    ...4434322..
    ..443333222.
    .4353332421.
    433333232221
    323232222111
    .2221211111.`,
  lapis_lazuli: `
    .......455.
    .....445543
    ...44544332
    ..454433p32
    .4443333322
    .43p3332221
    4333322221.
    33322p221..
    23222211...
    .12111.....`,
  diamond: `
    ...555544...
    ..55454433..
    .5544544332.
    555455443322
    344333332211
    .3443333211.
    ..34433211..
    ...343321...
    ....3431....
    .....32.....`,
  emerald: `
    ..5544..
    .554443.
    55455332
    54544322
    44543322
    44433322
    44433322
    44333221
    43333221
    33222211
    .322111.
    ..2111..`,
  quartz: `
    .....5......
    ....543.....
    ....5432....
    ....5432..5.
    .5..5432.543
    543.54325432
    543254325421
    .5425421432.
    .4432421321.
    ..43232221..
    ...222111...`,
}

/** Centres a shape, and outlines it in the ramp's darkest shade. */
const outlined =
  (shape: string, ramp: Ramp): Painter =>
  (tile) => {
    const rows = shape.trim().split(/\s+/)
    const [left, top] = [(16 - rows[0].length) >> 1, (16 - rows.length) >> 1]
    const silhouette = shape.replace(/\w/g, '0')
    for (const step of [-1, 1]) {
      tile.sprite(silhouette, ramp, left + step, top)
      tile.sprite(silhouette, ramp, left, top + step)
    }
    tile.sprite(shape, withFlecks(ramp), left, top)
  }

export const itemArt: ArtFeature = ({ texture }) => {
  for (const [name, shape] of Object.entries(SHAPES)) {
    const mineral = name.replace(/^raw_|_lazuli$/, '') as keyof typeof RAMPS
    texture(name, outlined(shape, RAMPS[mineral]))
  }
  for (const { name } of METALS) texture(`${name}_ingot`, outlined(INGOT, refinedRamp(name)))
}
