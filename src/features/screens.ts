import type { BlockScreens } from '../app/Session'
import { CraftingScreen } from '../ui/inventory/CraftingScreen'
import type { Tooltip } from '../ui/widgets/stackWords'
import { BrewingScreen } from './brewing/Screen'
import { potionTooltip } from './brewing/tooltip'
import { BeaconScreen } from './beacon/Screen'
import { AnvilScreen } from './anvil/Screen'
import { EnchantingScreen } from './enchanting/Screen'
import { FurnaceScreen } from './furnace/Screen'
import { ornamentTooltip } from './furniture/tooltip'
import { EjectorScreen } from './hoppers/Screen'
import { mapTooltip } from './maps/tooltip'
import { SignScreen } from './signs/Screen'
import { nameTagTooltip } from './wildlife/tooltip'
import { TradingScreen } from './villagers/Screen'

/**
 * The component for each `OpenScreen.type`, usually a feature's `Screen.tsx`. Only those files may import `ui` and the
 * hooks. A type that is not listed gets `ContainerScreen`: its slots in rows of nine, under `data.title` or its name.
 *
 * The interface shows it and frees the pointer. On E, Esc or `useGameActions().back()` it sends `closeScreen`.
 * `useOpenScreen()` gives the slots and data. Build with `ui/inventory/kit`, or with `Dialog` if there are no slots:
 *
 *     <SlotScreen title="Kiln">
 *       <Slot index={SLOTS.container} />
 *       <ProgressArrow value={Number(useOpenScreen()?.data.progress)} />
 *       <Slot index={SLOTS.container + 1} isLarge />
 *     </SlotScreen>
 */
export const SCREENS: BlockScreens = {
  brewing_stand: BrewingScreen,
  beacon: BeaconScreen,
  anvil: AnvilScreen,
  crafting_table: CraftingScreen,
  dispenser: EjectorScreen,
  dropper: EjectorScreen,
  enchanting_table: EnchantingScreen,
  furnace: FurnaceScreen,
  sign: SignScreen,
  trading: TradingScreen,
}

/**
 * What features add to stacks' tooltips and accessible names, each from its `tooltip.ts`:
 *
 *     export const kilnTooltip: Tooltip = ({ data }, { strings }) => (data?.fired ? [{ text: strings.fired }] : [])
 */
export const TOOLTIPS: readonly Tooltip[] = [potionTooltip, mapTooltip, nameTagTooltip, ornamentTooltip]
