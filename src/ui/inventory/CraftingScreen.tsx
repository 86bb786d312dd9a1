import { strings } from '../strings'
import { Workbench } from './crafting/Workbench'

export function CraftingScreen() {
  return <Workbench title={strings.crafting} size={3} rows={3} />
}
