import { BUILDING } from './building'
import { CAPTIONS } from './captions'
import { CONTROLS } from './controls'
import { GUIDE } from './guide'
import { HUD } from './hud'
import { INVENTORY } from './inventory'
import { MENUS } from './menus'
import { NAMES } from './names'
import { PROGRESS } from './progress'
import { SETTING_TEXTS } from './settings'
import { TOGETHER } from './together'

/** Every text of the default interface. */
export const ENGLISH = {
  ...MENUS,
  ...TOGETHER,
  ...SETTING_TEXTS,
  ...CAPTIONS,
  ...INVENTORY,
  ...HUD,
  ...GUIDE,
  ...PROGRESS,
  ...BUILDING,
  ...CONTROLS,
  names: NAMES,
}

export type Strings = typeof ENGLISH
