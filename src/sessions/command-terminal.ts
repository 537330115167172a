import { Emitter } from '../terminal/emitter.js'
import type { Exit } from '../terminal/transport.js'
import type { Terminal, TerminalEvents } from '../terminal/types.js'

/**
 * A kept shell's terminal as a run on one of its commands must see it: the command's end is the exit. Otherwise the run
 * would go on typing, and the shell would take its answers for commands.
 */
export function commandTerminal(terminal: Terminal, done: Promise<Exit>): Terminal {
  const ending = new Emitter<TerminalEvents>()
  const own: Pick<Terminal, 'on' | 'input'> & { exit: Exit | undefined } = {
    exit: undefined,
    on(name, listener) {
      const stops = [ending.on(name, listener), name === 'exit' ? undefined : terminal.on(name, listener)]
      return () => {
        for (const stop of stops) stop?.()
      }
    },
    async input(input, options) {
      if (own.exit) return
      await terminal.input(input, {
        ...options,
        cancelled: () => own.exit !== undefined || options?.cancelled?.() === true,
      })
    },
  }
  void done.then((exit) => {
    own.exit = exit
    ending.emit('change')
    ending.emit('exit', exit)
  })
  return new Proxy(terminal, {
    get(_, key) {
      const value = Reflect.get(key in own ? own : terminal, key)
      return typeof value === 'function' ? value.bind(terminal) : value
    },
  })
}
