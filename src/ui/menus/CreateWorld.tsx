import { useState, type FormEvent } from 'react'
import { useGameActions, useGameState } from '../../app/hooks'
import { StorageError } from '../../storage/GuardedStorage'
import { freeWorldName, MAX_NAME_LENGTH, MAX_SEED_LENGTH } from '../../storage/worldName'
import type { GameMode } from '../../world/player/modes'
import { DEFAULT_SETTINGS, type Difficulty } from '../../world/settings'
import { nameIn, useStrings } from '../useStrings'
import { Button } from '../widgets/Button'
import { Dialog } from '../widgets/Dialog'
import { Choice, TextField } from '../widgets/fields'
import { useAttempt } from '../widgets/useAttempt'
import { useWorlds } from './worlds/useWorlds'

/** A link may name what the form lacks, such as a plugin's terrain. If it is unknown, opening the world says so. */
const including = <T extends string>(options: Record<T, string>, linked = '') =>
  linked === '' || Object.hasOwn(options, linked) ? options : { ...options, [linked]: linked.slice(0, 20) }

export function CreateWorld() {
  const strings = useStrings()
  const { back, openWorld, worlds: library } = useGameActions()
  const { worlds } = useWorlds()
  const linked = useGameState((state) => state.ui.newWorld)
  const { attempt, outcome } = useAttempt()
  const [name, setName] = useState('')
  const [seed, setSeed] = useState(linked?.seed ?? '')
  const [mode, setMode] = useState((linked?.mode ?? 'survival') as GameMode)
  const [terrain, setTerrain] = useState((linked?.terrain ?? 'default') as keyof typeof strings.terrains)
  const [difficulty, setDifficulty] = useState((linked?.difficulty ?? DEFAULT_SETTINGS.difficulty) as Difficulty)
  const [commands, setCommands] = useState<keyof typeof strings.commandChoices>(
    linked?.allowsCommands === false ? 'off' : 'allowed',
  )
  // The keyboard would come up over the form.
  const isTouch = useGameState((state) => state.ui.device === 'touch')
  const suggestedName = freeWorldName(strings.defaultWorldName, worlds?.map((world) => world.name) ?? [])

  function create(event: FormEvent) {
    event.preventDefault()
    const options = { seed, mode, terrain, difficulty, allowsCommands: commands === 'allowed' }
    void attempt(async () => {
      // The suggestion may have been taken since the list was read.
      if (name.trim() === '') return openWorld(strings.defaultWorldName, { ...options, isNew: true })
      // Without storage the world can still be played, under a warning.
      const made = await library.create(name, options).catch((error) => {
        if (!(error instanceof StorageError)) throw error
      })
      openWorld(name, { ...options, isNew: !made })
    })
  }

  return (
    <Dialog label={strings.newWorld}>
      {linked && <p className="bw-aside">{strings.seedLink.received}</p>}
      <form onSubmit={create}>
        <TextField
          label={strings.name}
          value={name}
          placeholder={suggestedName}
          maxLength={MAX_NAME_LENGTH}
          data-autofocus={!isTouch || undefined}
          onChange={({ target }) => setName(target.value)}
        />
        <TextField
          label={strings.seed}
          value={seed}
          placeholder={strings.seedHint}
          maxLength={MAX_SEED_LENGTH}
          onChange={({ target }) => setSeed(target.value)}
        />
        <Choice label={strings.mode} value={mode} options={including(strings.modes, linked?.mode)} onChange={setMode} />
        <Choice
          label={strings.difficulty}
          value={difficulty}
          options={including(strings.difficulties, linked?.difficulty)}
          onChange={setDifficulty}
        />
        <Choice
          label={strings.terrain}
          value={terrain}
          options={including(strings.terrains, linked?.terrain)}
          onChange={setTerrain}
        />
        <Choice label={strings.commands} value={commands} options={strings.commandChoices} onChange={setCommands} />
        <p className="bw-aside" aria-live="polite">
          {nameIn(strings.modeHints, mode)} {difficulty === 'peaceful' && strings.peacefulHint}
        </p>
        {outcome}
        <div className="bw-row">
          <Button onClick={back}>{strings.cancel}</Button>
          <Button tone="primary" type="submit">
            {strings.create}
          </Button>
        </div>
      </form>
    </Dialog>
  )
}
