import { createBehaviour, LATER_BEHAVIOUR } from '../features/behaviour'
import { LATER_CONTENT } from '../features/content'
import type { BehaviourFeature } from '../sim/behaviour'
import type { NamedPlayer } from '../sim/commands/Command'
import { openLevel, type Additions, type OpenLevel } from '../sim/openLevel'
import { Simulation } from '../sim/Simulation'
import type { WorldOptions } from '../storage/WorldLibrary'
import type { WorldStore } from '../storage/WorldStore'
import type { LoadedPlugin } from './LoadedPlugin'
import type { Plugins } from './loadPlugins'
import { behaviourOf } from './pluginBehaviour'

/** The calls that add something which a save may hold or depend on. */
const LASTING = ['block', 'item', 'entity', 'creature', 'blockEntity', 'stage', 'terrain']
const NAMES_TOLD = 8

/** It goes by what they add and not by their addresses, so a plugin may move or be renamed. */
const additionsOf = (plugins: readonly LoadedPlugin[]): Additions =>
  Object.fromEntries(
    plugins.flatMap(({ calls, name }) =>
      calls
        .filter(([member]) => LASTING.includes(member))
        .map(([member, first]) => [`${member} ${Object(first).name ?? first}`, name]),
    ),
  )

/** A line of chat for each plugin of which something is missing. */
function describeMissing(missing: OpenLevel['missing']) {
  return [...new Set(missing.map(([, plugin]) => plugin))].map((plugin) => {
    const names = [...new Set(missing.filter(([, from]) => from === plugin).map(([id]) => id.split(' ')[1]))]
    const rest = names.length > NAMES_TOLD ? ` and ${names.length - NAMES_TOLD} more` : ''
    return `Missing from the plugin ${plugin}: ${names.slice(0, NAMES_TOLD).join(', ')}${rest}. The world keeps all of it until the plugin is back.`
  })
}

/** A line for each plugin to which a part of the game gives way. */
function describeClashes(plugins: readonly LoadedPlugin[]) {
  const later = [...LATER_CONTENT, ...LATER_BEHAVIOUR].flatMap(({ names }) => names)
  return plugins.flatMap(({ name, names }) => {
    const clash = names.find((one) => later.includes(one))
    return clash
      ? `The plugin ${name} adds "${clash}", so the part of the game that has that name too is left out.`
      : []
  })
}

/** Tells each player each notice once, also those from before they came. */
const announcing =
  (notices: string[], plugins: readonly LoadedPlugin[]): BehaviourFeature =>
  (api) => {
    const heard = new WeakMap<NamedPlayer, number>()
    api.everyTick((world) => {
      for (const { faults } of plugins) notices.push(...faults.splice(0))
      for (const player of world.players) {
        for (const text of notices.slice(heard.get(player))) world.tell(player, text)
        heard.set(player, notices.length)
      }
    })
  }

/** The world in a store, with the built-in behaviour and that of its plugins. Nothing is written yet. */
export async function openSimulation({ all, content }: Plugins, store: WorldStore, options: WorldOptions) {
  const opened = await openLevel(content, store, options, additionsOf(all))
  const features = all.map((plugin) => behaviourOf(plugin, content))
  const notices = [...describeMissing(opened.missing), ...describeClashes(all)]
  // A missing plugin's data must wait for it, and not meet the schema of a type that only has the same name.
  const waiting = opened.missing.flatMap(([id]) => /^(?:entity|creature|blockEntity) (.+)/.exec(id)?.[1] ?? [])
  const taken = [...all.flatMap(({ names }) => names), ...waiting]
  return new Simulation(opened, createBehaviour([...features, announcing(notices, all)], taken))
}
