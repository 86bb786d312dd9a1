import { createContent } from '../features/content'
import type { Content } from '../world/content'
import { LoadedPlugin } from './LoadedPlugin'
import { checkNames, contentOf } from './pluginContent'

export interface Plugins {
  all: readonly LoadedPlugin[]
  /** The built-in content, followed by theirs. */
  content: Content
}

/** Runs the plugins at these absolute URLs, each once. It rejects with the name of the one at fault, and the cause. */
export async function loadPlugins(urls: readonly string[] = []): Promise<Plugins> {
  const all = await Promise.all([...new Set(urls)].map((url) => LoadedPlugin.load(url)))
  const content: Content = createContent(
    all.map((plugin) => contentOf(plugin, () => content)),
    all.flatMap(({ names }) => names),
  )
  for (const plugin of all) checkNames(plugin, content)
  return { all, content }
}

export const loadContent = async (urls?: readonly string[]) => (await loadPlugins(urls)).content
