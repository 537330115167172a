const listeners = new WeakMap<AbortSignal, Set<() => void>>()

/**
 * Returns the function that stops listening. A run waits with one signal at every prompt, and adding a listener to the
 * signal itself each time is slow.
 */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  const all = listeners.get(signal) ?? listenTo(signal)
  all.add(listener)
  return () => all.delete(listener)
}

function listenTo(signal: AbortSignal): Set<() => void> {
  const all = new Set<() => void>()
  listeners.set(signal, all)
  signal.addEventListener('abort', () => {
    for (const listener of all) listener()
  })
  return all
}
