import { createRequire } from 'node:module'
import type { Socket } from 'node:net'
import type * as NodePty from 'node-pty'
import { messageOf, NoPtyError } from '../../errors.js'
import type { Exit, Transport } from '../../transport.js'
import type { Size } from '../../types.js'
import { attempt } from '../attempt.js'
import type { Command } from '../command.js'
import { commandLineOf } from './command-line.js'
import { consoleEchoes } from './console-echo.js'
import { Job } from './job.js'

/** Below node-pty's public interface, which neither says when the program starts nor lets go of one that has ended. */
interface Agent {
  innerPid: number
  exitCode: number | undefined
  inSocket: Socket
  _useConptyDll: boolean
  _$onProcessExit(code: number): void
  _clearConnectionTimeout(): void
  _conoutSocketWorker: { onReady(listener: () => void): void; dispose(): void }
}

/** A process on ConPTY, which has no signals, and does not tell whether a program waits. */
export function consoleTransport(command: Command, size: Size): Transport {
  const job = new Job(command.env)
  const pty = spawnConsole(command, size)
  const agent = (pty as unknown as { _agent: Agent })._agent
  let killed = false
  agent.inSocket.on('error', () => {})
  reportExitDespiteJobs(agent)
  // After five seconds on a busy machine, node-pty would report an exit of the program that it has yet to start.
  agent._clearConnectionTimeout()
  // node-pty's own listener, which runs just before this one, starts the program.
  agent._conoutSocketWorker.onReady(() => {
    job.adopt(agent.innerPid)
    if (killed) job.endProgram()
  })
  const done = new Promise<Exit>((resolve) => {
    pty.onExit(({ exitCode }) => {
      agent._conoutSocketWorker.dispose()
      agent.inSocket.destroy()
      job.programEnded()
      resolve(killed ? { signal: 'SIGKILL' } : { code: exitCode })
    })
  })
  const kill = (): void => {
    // Once the program is gone, its id may be somebody else's.
    if (agent.exitCode === undefined) killed = true
    else job.programEnded()
    job.endProgram()
  }
  return {
    get pid() {
      return agent.innerPid || undefined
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
    echoes: () => consoleEchoes(agent.innerPid),
    signal: (name) => (name === 'SIGINT' ? pty.write('\x03') : kill()),
    // The exit is reported a second after it happens, and a resize in between throws.
    resize: (rows, cols) => attempt(() => pty.resize(cols, rows)),
    async close() {
      kill()
      await done
    },
  }
}

/** With its own ConPTY, node-pty reports the exit only once every process has left the console. */
function reportExitDespiteJobs(agent: Agent): void {
  const onExit = agent._$onProcessExit.bind(agent)
  agent._$onProcessExit = (code) => {
    agent._useConptyDll = false
    onExit(code)
  }
}

// The ConPTY in Windows may skip text that is erased at once. node-pty's later one passes it on, but not under Wine.
let laterConptyLoads = true

function spawnConsole(command: Command, size: Size): NodePty.IPty {
  const { file, words } = commandLineOf(command)
  try {
    const { spawn } = createRequire(import.meta.url)('node-pty') as typeof NodePty
    const start = (useConptyDll: boolean) =>
      spawn(file, words.join(' '), { cwd: command.cwd, env: command.env, ...size, useConptyDll })
    const later = laterConptyLoads ? attempt(() => start(true)) : undefined
    const pty = later ?? start(false)
    laterConptyLoads = later !== undefined
    return pty
  } catch (error) {
    throw new NoPtyError(`cannot open a pseudo-terminal: ${messageOf(error)}`)
  }
}
