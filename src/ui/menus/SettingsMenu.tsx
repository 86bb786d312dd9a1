import { useGameActions, useGameState } from '../../app/hooks'
import { SETTING_RANGES } from '../../client/settings'
import { strings } from '../strings'
import { Button } from '../widgets/Button'
import { Dialog } from '../widgets/Dialog'
import { Choice, Slider } from '../widgets/fields'

const SLIDERS = [
  ['viewDistance', strings.blocks],
  ['fieldOfView', (degrees: number) => `${degrees}°`],
  ['sensitivity', (factor: number) => `${Math.round(factor * 100)}%`],
] as const

export function SettingsMenu() {
  const settings = useGameState((state) => state.settings)
  const { changeSettings, back } = useGameActions()
  return (
    <Dialog label={strings.settings}>
      {SLIDERS.map(([name, inWords]) => (
        <Slider
          key={name}
          label={strings[name]}
          value={settings[name]}
          range={SETTING_RANGES[name]}
          text={inWords(settings[name])}
          onChange={(value) => changeSettings({ [name]: value })}
        />
      ))}
      <Choice
        label={strings.quality}
        value={settings.quality}
        options={strings.qualities}
        onChange={(quality) => changeSettings({ quality })}
      />
      <Button tone="primary" onClick={back}>
        {strings.done}
      </Button>
    </Dialog>
  )
}
