/** Typed events. A listener that throws is reported, and stops neither the other listeners nor the game. */
export class Emitter<Events> {
  private readonly listeners: { [Name in keyof Events]?: Set<(event: Events[Name]) => void> } = {}

  on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void) {
    const listeners = (this.listeners[name] ??= new Set()).add(listener)
    return () => void listeners.delete(listener)
  }

  isHeard(name: keyof Events) {
    return Boolean(this.listeners[name]?.size)
  }

  emit<Name extends keyof Events>(name: Name, event: Events[Name]) {
    for (const listener of this.listeners[name] ?? []) {
      try {
        listener(event)
      } catch (error) {
        console.error(error)
      }
    }
  }
}
