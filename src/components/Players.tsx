import { useFrame, useThree } from '@react-three/fiber'
import { use, useCallback, useEffect, useMemo, useRef } from 'react'
import { useGameState, useSession } from '../app/hooks'
import { LightProbe } from '../client/LightProbe'
import { LitEntities } from '../client/LitEntities'
import { RemotePlayer } from '../client/RemoteEntity'
import type { Figure } from '../render/figures/Figure'
import { FigureRenderer } from '../render/figures/FigureRenderer'
import { Wardrobe } from '../render/figures/Wardrobe'
import { isInvisible, type Aura } from '../world/boosts'
import type { Vec3 } from '../world/coords'
import { Animator, type Gaze } from '../world/models/Animator'
import { bearingOf, outfitOf, shownLook, type Bearing, type Outfit } from '../world/player/bearing'
import { SLOTS } from '../world/player/inventory'
import { ABILITIES } from '../world/player/modes'
import { LEG_ROOM, pointOnVehicle } from '../world/vehicles'
import { FRAME_ORDER, PlaceContext, useSceneLook } from './SceneContext'
import { useDisposable } from './useDisposable'

/** A camera that is nearer to the eye than this would be in the head. */
const HEAD_ROOM = 0.65

interface Shown {
  name: string
  position: Vec3
  look: Gaze
  bearing: Bearing
  outfit: Outfit
  light: number
  effects?: Aura
}

/** Where the feet of a figure belong, for it to tilt with the floor under its seat. */
function tiltedSeat(feet: Vec3, yaw: number, tilt: number) {
  const depth = LEG_ROOM / 2
  return pointOnVehicle(feet, yaw, { x: 0, y: depth * (1 - Math.cos(tilt)), z: -depth * Math.sin(tilt) })
}

/** Other players, and one's own body wherever the camera is outside it. From inside a body, only its shadow shows. */
export function Players() {
  const { client, terrain, art, tables, ticker, items } = useSession()
  const look = useSceneLook()
  const place = use(PlaceContext)
  const probe = useMemo(() => new LightProbe(terrain), [terrain])
  const gl = useThree((state) => state.gl)
  const lit = useDisposable(
    useCallback(
      () => new LitEntities(client.entities, terrain, (entity) => entity instanceof RemotePlayer),
      [client, terrain],
    ),
  )
  const renderer = useDisposable(
    useCallback(
      () => new FigureRenderer(gl, look, { content: client.replica.content, art, tables }),
      [gl, look, client, art, tables],
    ),
  )
  const { wardrobe, animators } = useMemo(
    () => ({ wardrobe: new Wardrobe(items), animators: new WeakMap<object, Animator>() }),
    [items],
  )

  const ownSkin = useGameState(({ ui }) => ui.skin)
  const skins = useGameState(({ players }) => players.skins)
  const worn = useRef(skins)
  useEffect(() => {
    worn.current.forEach((body, name) => skins.get(name) !== body && renderer?.release(body))
    worn.current = skins
  }, [renderer, skins])

  useFrame(({ camera }, elapsed) => {
    const seconds = ticker.isPaused ? 0 : elapsed
    const figures: Figure[] = []
    function show(owner: object, { name, position, look, bearing, outfit, light, effects }: Shown, isUnseen = false) {
      if (!animators.has(owner)) animators.set(owner, new Animator(Math.random() * 60))
      const motion = animators.get(owner)!.follow(position, look, bearing, seconds)
      const tilt = (bearing.stance === 'sitting' && look.tilt) || 0
      const line = client.entities.lineOf(name)
      const isBodiless = isInvisible(client.replica.content, { effects })
      const isStanding = bearing.stance === 'standing' || bearing.stance === 'sneaking'
      figures.push({
        rod: line && { holder: name, joint: line.slot === SLOTS.offhand ? 'leftHand' : 'rightHand' },
        ...wardrobe.dress(motion, outfit, isBodiless, owner === client ? ownSkin : skins.get(name)),
        position: tilt ? tiltedSeat(position, motion.yaw, tilt) : position,
        pitch: tilt,
        light,
        isHurt: bearing.isHurt || bearing.isDead,
        isBurning: bearing.isBurning,
        floor: isStanding && !isBodiless ? position.y : undefined,
        isUnseen,
      })
    }

    const now = performance.now()
    lit?.shown.forEach((light, entity) => {
      const { track, bearing, data, vanishesAt } = entity as RemotePlayer
      const { yaw, pitch } = track.at(now)
      const shown = {
        name: data.name,
        position: entity.shownAt(now),
        look: entity.gazeAt(now, { yaw, pitch }),
        bearing,
        outfit: data,
        effects: data.effects,
        light,
      }
      // Everyone starts in the same place, and bodies pass through each other.
      const isAround = camera.position.distanceTo((entity as RemotePlayer).eyeAt(now)) < HEAD_ROOM
      if (now < vanishesAt) show(entity, shown, isAround || data.name === client.watch.nameIn(place))
    })

    const { player, prediction, controls, replica, swings, tickShare } = client
    const isUnseen = camera.position.distanceTo(client.eye()) < HEAD_ROOM
    if (ABILITIES[player.mode].isGhost || (isUnseen && !look.shading.has('SHADOWS'))) animators.delete(client)
    else {
      const seat = client.rides.seatAt(now)
      const own = {
        name: client.name,
        position: seat ?? prediction.feetAt(tickShare),
        look: { ...shownLook(player, controls.look), heading: seat?.yaw, tilt: seat?.pitch },
        bearing: bearingOf(replica, player, swings),
        outfit: outfitOf(player),
        effects: player.effects,
        light: probe.lightAt(client.eye(), client.mainEye()),
      }
      show(client, own, isUnseen)
    }
    if (figures.length > 0 || renderer?.mesh.visible) renderer?.update(camera, figures)
  }, FRAME_ORDER.draw)

  return renderer && <primitive object={renderer.mesh} />
}
