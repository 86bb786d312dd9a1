import { useFrame } from '@react-three/fiber'
import type { ReactNode } from 'react'
import { Contained } from '../app/Contained'
import { useGameState, useSession } from '../app/hooks'
import { Slot } from '../app/slots'
import { shownPerspective, watchesInMain } from '../client/stores'
import { Beams } from './Beams'
import { BlockOutline } from './BlockOutline'
import { ChunkBorders } from './ChunkBorders'
import { BuildGhost } from './BuildGhost'
import { Chunks } from './Chunks'
import { Clouds } from './Clouds'
import { Cracks } from './Cracks'
import { Creatures } from './Creatures'
import { Ears } from './Ears'
import { Effects } from './Effects'
import { Entities } from './Entities'
import { FishingLine } from './FishingLine'
import { FrameCapture } from './FrameCapture'
import { FrameMeter } from './FrameMeter'
import { HeldItem } from './HeldItem'
import { HeldLight } from './HeldLight'
import { Horizon } from './Horizon'
import { Inset } from './Inset'
import { LateShaders } from './LateShaders'
import { Lightning } from './Lightning'
import { NameTags } from './NameTags'
import { Particles } from './Particles'
import { Pictures } from './Pictures'
import { PlayerCamera } from './PlayerCamera'
import { Precipitation } from './Precipitation'
import { Players } from './Players'
import { FRAME_ORDER, SceneContext } from './SceneContext'
import { SceneLights } from './SceneLights'
import { SelectionBox } from './SelectionBox'
import { Shadows } from './Shadows'
import { SignText } from './SignText'
import { Sky } from './Sky'
import { Surfaces } from './Surfaces'
import { Swaying } from './Swaying'
import { Tiles } from './Tiles'
import { Water } from './Water'
import { useLook } from './useLook'
import { WorldBorder } from './WorldBorder'

/** Everything in the canvas. React declares what exists, and frame callbacks move it. */
export function Scene({ children }: { children: ReactNode }) {
  const { client, ticker, terrain } = useSession()
  const showsHud = useGameState((state) => state.ui.showsHud)
  const isFirstPerson = useGameState((state) => shownPerspective(state) === 'first')
  const isSleeping = useGameState((state) => state.player.isSleeping)
  const isWatching = useGameState(watchesInMain)
  const { orthographic, chunkBorders, chunkAlone } = useGameState((state) => state.ui.views)
  const look = useLook()

  useFrame(() => {
    ticker.advance()
    client.events.emit('frame', undefined)
    // Each tick updates it too.
    if (terrain.upload() || ticker.isPaused) client.update()
  }, FRAME_ORDER.game)

  return (
    <SceneContext value={look}>
      <Slot name="PlayerCamera" fallback={PlayerCamera} />
      <Tiles />
      <LateShaders />
      <FrameMeter />
      <Ears />
      <FrameCapture />
      <Slot name="Shadows" fallback={Shadows} />
      <Slot name="HeldLight" fallback={HeldLight} />
      <Slot name="Chunks" fallback={Chunks} />
      {!orthographic && !chunkAlone && <Slot name="Horizon" fallback={Horizon} />}
      <Slot name="Water" fallback={Water} />
      <Slot name="Surfaces" fallback={Surfaces} />
      <Slot name="Swaying" fallback={Swaying} />
      <Slot name="Entities" fallback={Entities} />
      <Slot name="Pictures" fallback={Pictures} />
      <Slot name="Creatures" fallback={Creatures} />
      <Slot name="Players" fallback={Players} />
      {showsHud && <Slot name="NameTags" fallback={NameTags} />}
      <Slot name="Particles" fallback={Particles} />
      <Slot name="Precipitation" fallback={Precipitation} />
      <Slot name="Lightning" fallback={Lightning} />
      <Slot name="Beams" fallback={Beams} />
      <Slot name="SignText" fallback={SignText} />
      <Slot name="Sky" fallback={Sky} />
      {!orthographic && <Slot name="Clouds" fallback={Clouds} />}
      {chunkBorders && <Slot name="ChunkBorders" fallback={ChunkBorders} />}
      <Slot name="WorldBorder" fallback={WorldBorder} />
      {showsHud && <Slot name="BlockOutline" fallback={BlockOutline} />}
      {showsHud && <Slot name="SelectionBox" fallback={SelectionBox} />}
      <Slot name="BuildGhost" fallback={BuildGhost} />
      <Slot name="Cracks" fallback={Cracks} />
      {showsHud && isFirstPerson && !orthographic && !isSleeping && !isWatching && (
        <Slot name="HeldItem" fallback={HeldItem} />
      )}
      <Slot name="FishingLine" fallback={FishingLine} />
      <Slot name="Effects" fallback={Effects} />
      <Slot name="Inset" fallback={Inset} />
      {children && <Slot name="SceneLights" fallback={SceneLights} />}
      <Contained part="scene" retryOn={children}>
        {children}
      </Contained>
    </SceneContext>
  )
}
