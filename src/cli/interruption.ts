const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

export interface Interruption {
  /** Aborts, with a sentence as its reason, at SIGINT, SIGTERM or SIGHUP, or when standard output is closed. */
  signal: AbortSignal
  /** Call once the program is gone and the person's terminal restored. After a signal, the process then dies of it. */
  end(): void
}

export function watchInterruptions(): Interruption {
  const controller = new AbortController()
  let received: NodeJS.Signals | undefined
  const onSignal = (name: NodeJS.Signals) => {
    received ??= name
    controller.abort(`Interrupted by ${name}.`)
  }
  for (const name of SIGNALS) process.on(name, onSignal)
  process.stdout.on('error', ({ code }) => controller.abort(`Cannot write to standard output (${code}).`))
  // There is nowhere left to report this one.
  process.stderr.on('error', () => {})
  return {
    signal: controller.signal,
    end() {
      for (const name of SIGNALS) process.off(name, onSignal)
      // A shell stops its script only for a child that the signal killed.
      if (received) process.once('exit', () => process.kill(process.pid, received))
    },
  }
}
