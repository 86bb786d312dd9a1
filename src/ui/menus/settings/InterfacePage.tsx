import { SettingField } from './SettingField'

export const InterfacePage = () => (
  <>
    <SettingField name="uiScale" />
    <SettingField name="hints" />
  </>
)
