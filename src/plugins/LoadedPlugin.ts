import { addTools } from '../features/tools/content'
import { messageOf, PluginError } from '../world/errors'
import type { PluginApi, Registrations } from './api'
import { checkCall, MEMBERS } from './checks'
import { HELPERS, veinStage } from './helpers'

/** A plugin's later faults are still contained, but no longer told. */
const MAX_REPORTS = 20
const MAX_NAME_LENGTH = 200

type Member = keyof Registrations

/** What one plugin has registered for one world. Each thread replays the calls that it has a use for. */
export class LoadedPlugin {
  readonly calls: [Member, ...unknown[]][] = []
  /** What has gone wrong since it was loaded, in words for players. */
  readonly faults: string[] = []
  /** Its file's name. */
  readonly name: string
  private readonly address: string
  private readonly reported = new Set<string>()

  private constructor(url: string) {
    const isInline = url.startsWith('data:')
    this.address = isInline ? `${url.slice(0, 60)}…` : url
    this.name = isInline ? this.address : new URL(url).pathname.split('/').at(-1)!.slice(0, MAX_NAME_LENGTH) || url
  }

  /** Takes an absolute URL. */
  static async load(url: string) {
    const plugin = new LoadedPlugin(url)
    try {
      const module = await import(/* @vite-ignore */ /* webpackIgnore: true */ /* turbopackIgnore: true */ url)
      if (typeof module.default !== 'function') throw new Error('It must export a function as its default.')
      await module.default(plugin.createApi())
    } catch (cause) {
      throw plugin.refusal(cause)
    }
    Object.freeze(plugin.calls)
    return plugin
  }

  /** Those of all that it adds, of any kind. */
  get names() {
    return this.calls.flatMap(([member, first]): string[] => {
      const { name = [], aliases = [] } =
        member === 'terrain' ? { name: first } : typeof first === 'object' ? Object(first) : {}
      return [name, aliases].flat()
    })
  }

  /** Repeats its calls, in order, on those members that `api` has. Any failure names the plugin. */
  replay(api: Partial<Registrations>) {
    try {
      for (const [member, ...args] of this.calls) (api[member] as ((...args: unknown[]) => void) | undefined)?.(...args)
    } catch (cause) {
      throw this.refusal(cause)
    }
  }

  failure(where: string, cause: unknown) {
    return new PluginError(`The plugin ${this.name} failed in ${where}: ${describe(cause)}`, { cause })
  }

  /** Tells the console and the players of the first fault in each place. */
  report(where: string, cause: unknown, tell = (text: string): void => void this.faults.push(text)) {
    if (this.reported.has(where) || this.reported.size >= MAX_REPORTS) return
    this.reported.add(where)
    const error = this.failure(where, cause)
    console.error(error)
    tell(error.message)
  }

  private refusal(cause: unknown) {
    return new PluginError(`The plugin ${this.address} could not be loaded. ${describe(cause)}`, { cause })
  }

  private createApi(): PluginApi {
    const recorder =
      (member: Member) =>
      (...args: unknown[]) => {
        if (Object.isFrozen(this.calls)) throw new Error(`api.${member} works only while the plugin loads.`)
        checkCall(member, args)
        this.calls.push([member, ...args])
      }
    const api = Object.fromEntries(MEMBERS.map((member) => [member, recorder(member)])) as unknown as Registrations
    return {
      ...HELPERS,
      ...api,
      tools(tier) {
        checkCall('tools', [tier])
        addTools(api, tier)
      },
      veins(definition) {
        checkCall('veins', [definition])
        api.stage(veinStage(definition))
      },
    }
  }
}

/** The kind of error is part of the cause, as in `SyntaxError: Unexpected token`. */
const describe = (cause: unknown) =>
  cause instanceof Error && cause.name !== 'Error' ? String(cause) : messageOf(cause)
