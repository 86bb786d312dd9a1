/**
 * A feature that has come after the first release, when plugins may already have used its names. Where one has, the
 * plugin keeps the name and the feature is left out whole, so the game is as the plugin and its worlds know it.
 */
export interface Latecomer<Feature> {
  /** All that it adds, of any kind. A feature's content and its behaviour have the same list. */
  names: readonly string[]
  feature: Feature
}

/** Those that have none of the names. */
export const featuresBesides = <Feature>(latecomers: readonly Latecomer<Feature>[], taken: readonly string[]) =>
  latecomers.filter(({ names }) => !names.some((name) => taken.includes(name))).map(({ feature }) => feature)
