import type { Caption } from '../audio/CaptionBoard'
import type { ChatMessage } from '../protocol/messages'
import type { Covering } from '../world/models/skin'
import type { ResourcePack } from '../world/resourcePack'

/** `block` is whatever a block has opened. */
export type Screen =
  | 'title'
  | 'worlds'
  | 'createWorld'
  | 'servers'
  | 'join'
  | 'identity'
  | 'settings'
  | 'pause'
  | 'inventory'
  | 'block'
  | 'chat'
  | 'players'
  | 'achievements'
  | 'statistics'
  | 'building'
  | 'death'
  | 'ending'

export interface ChatLine extends ChatMessage {
  id: number
  isError: boolean
}

/** `keyboard` includes the mouse. */
export type Device = 'keyboard' | 'touch' | 'gamepad'

/** While both `world` and `problem` are null, the file is being read. */
interface ImportResult {
  file: string
  /** The name that the world has been given. */
  world: string | null
  problem: string | null
}

/** Where the camera is: at the eye, behind the player or in front of them. */
const PERSPECTIVES = ['first', 'behind', 'front'] as const
export type Perspective = (typeof PERSPECTIVES)[number]

/** Ways to look at the world, which can be combined. The last three are for debugging. */
export const NO_VIEWS = { zoom: false, orthographic: false, chunkBorders: false, wireframe: false, chunkAlone: false }
export type Views = Readonly<typeof NO_VIEWS>
export const DEBUG_VIEWS = ['chunkBorders', 'wireframe', 'chunkAlone'] as const
/** Zooming leaves this share of the field of view, and of the speed of looking. */
export const ZOOMED = 0.25

/** What keeps a player out of a server. With `other`, trying again may help. */
export type Obstacle =
  | 'invite'
  | 'name'
  | 'code'
  | 'foreignCode'
  | 'full'
  | 'banned'
  | 'kicked'
  | 'replaced'
  | 'version'
  | 'insecure'
  | 'plugins'
  | 'other'

/** The server that is being joined or played on, or has just been. */
export interface ServerVisit {
  /** The whole join link, with its invite. */
  link: string
  /** The link without it. */
  address: string
  /** What the player has named it, or else its short address. */
  label: string
  /** The player's. It is empty until they have chosen one. */
  name: string
  /** The identity code that was entered in place of a name, until it has been accepted. */
  code: string | null
  /** Who this browser has been there, the latest first. */
  names: readonly string[]
  /** Joining adds it to the saved list. */
  saves: boolean
  hasServedPage: boolean
  /** The browser has stored the invite and the identity, so `address` alone leads back in. */
  isRemembered: boolean
  /** `ui.notice` says it in words. */
  obstacle: Obstacle | null
}

export interface UiState {
  /** `stopped` is a world that has closed or failed to open. `notice` then says why. */
  phase: 'menu' | 'loading' | 'playing' | 'stopped'
  /** Null while the player is in the world. */
  screen: Screen | null
  /** The player has come to another dimension, whose ground is not drawn yet. */
  isArriving: boolean
  /** Of loading or arriving, from 0 to 1. */
  progress: number
  notice: string
  /** The game has a title screen to go back to. */
  hasMenu: boolean
  /** The one that was used last. */
  device: Device
  isPointerLocked: boolean
  /** How the player looks around without the lock: by the keys alone, or by dragging where there is no lock. */
  playsUnlocked: 'keys' | 'drag' | null
  fullscreen: 'on' | 'off' | 'unavailable'
  /** What is printed on each key, by its code, as far as that is known. */
  keyLabels: Readonly<Record<string, string>>
  perspective: Perspective
  views: Views
  showsHud: boolean
  showsDebug: boolean
  /** The player list lies over the game, which plays on. */
  showsPlayers: boolean
  /** What has been heard lately, while the setting of that name is on. */
  captions: readonly Caption[]
  chat: readonly ChatLine[]
  /** What the chat line starts with when it opens. */
  chatStart: string
  /** What the player has sent, the latest first. */
  chatHistory: readonly string[]
  /** The last try to cycle the game mode, and why it failed if it did. */
  modeNotice: { id: number; problem: string | null } | null
  /** The last try to save a screenshot, and why it failed if it did. */
  screenshotNotice: { id: number; fileName: string; problem: string | null } | null
  /** Why the world is not being saved, or null while it is. */
  saveProblem: string | null
  /** What the form for a new world starts with, after a link that shares a seed. */
  newWorld: { seed: string; mode?: string; terrain?: string; difficulty?: string; allowsCommands?: boolean } | null
  /** Null in a world on this device. */
  server: ServerVisit | null
  isReconnecting: boolean
  /** Files are being held over the game. */
  isDropping: boolean
  imports: readonly ImportResult[]
  resourcePack: ResourcePack | null
  /** The player's body, if they have chosen a skin. */
  skin: Covering | null
  /** A pack or a skin is being read. */
  isReadingLook: boolean
  /** Why the last of them was refused, or is not remembered. */
  looksProblem: string | null
}

export const firstUiState = (hasMenu: boolean): UiState => ({
  phase: 'loading',
  screen: null,
  isArriving: false,
  progress: 0,
  notice: '',
  hasMenu,
  device: 'keyboard',
  isPointerLocked: false,
  playsUnlocked: null,
  fullscreen: 'unavailable',
  keyLabels: {},
  perspective: 'first',
  views: NO_VIEWS,
  showsHud: true,
  showsDebug: false,
  showsPlayers: false,
  captions: [],
  chat: [],
  chatStart: '',
  chatHistory: [],
  modeNotice: null,
  screenshotNotice: null,
  saveProblem: null,
  newWorld: null,
  server: null,
  isReconnecting: false,
  isDropping: false,
  imports: [],
  resourcePack: null,
  skin: null,
  isReadingLook: false,
  looksProblem: null,
})

export const nextPerspective = (perspective: Perspective) =>
  PERSPECTIVES[(PERSPECTIVES.indexOf(perspective) + 1) % PERSPECTIVES.length]
