import { createRequire } from 'node:module'
import type * as NodePty from 'node-pty'
import { messageOf, NoPtyError } from '../../errors.js'
import type { Exit, Transport } from '../../transport.js'
import type { Size } from '../../types.js'
import type { Command } from '../command.js'

/** A process on ConPTY, which has no signals or line flags, and does not tell whether a program waits. */
export function consoleTransport(command: Command, size: Size): Transport {
  const pty = spawnConsole(command, size)
  let ended = false
  let killed = false
  const done = new Promise<Exit>((resolve) => {
    pty.onExit(({ exitCode }) => {
      ended = true
      resolve(killed ? { signal: 'SIGKILL' } : { code: exitCode })
    })
  })
  const kill = (): void => {
    if (ended || killed) return
    killed = true
    pty.kill()
  }
  return {
    get pid() {
      return pty.pid
    },
    tty: true,
    queuedBytes: 0,
    listen(listener) {
      pty.onData((text) => listener.data(Buffer.from(text)))
      void done.then((exit) => listener.exit(exit))
    },
    write: (text) => pty.write(text),
    inputWait: () => 'unknown',
    listening: () => true,
    lineModes: () => undefined,
    signal: (name) => (name === 'SIGINT' ? pty.write('\x03') : kill()),
    resize: (rows, cols) => pty.resize(cols, rows),
    async close() {
      kill()
      await done
    },
  }
}

function spawnConsole({ path, args, cwd, env }: Command, size: Size): NodePty.IPty {
  try {
    const { spawn } = createRequire(import.meta.url)('node-pty') as typeof NodePty
    return spawn(path, [...args], { cwd, env, ...size })
  } catch (error) {
    throw new NoPtyError(`cannot open a pseudo-terminal: ${messageOf(error)}`)
  }
}
