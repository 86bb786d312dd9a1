import type { ArtFeature } from '../../render/art/Art'
import { cropArt } from './art/crops'
import { fieldArt } from './art/fields'
import { produceArt } from './art/produce'
import { stemArt } from './art/stems'

export const farmArt: ArtFeature = (api) => [fieldArt, cropArt, stemArt, produceArt].forEach((paint) => paint(api))
