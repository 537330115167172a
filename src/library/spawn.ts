import { resolve } from 'node:path'
import { DEFAULT_SIZE } from '../engine/recipe/launch.js'
import { SETTINGS, settingsOf } from '../engine/recipe/settings.js'
import { parseTemplate } from '../engine/recipe/template.js'
import { withStandIn } from '../terminal/editor/environment.js'
import { UsageError } from '../terminal/errors.js'
import { openTerminal } from '../terminal/open.js'
import { Secrets } from '../terminal/secrets.js'
import { LiveProgram, millisecondsOf } from './program.js'
import type { Program, SpawnOptions } from './types.js'

/** Starts a program on a terminal of its own. A list is an argv, and a string runs in `sh -c`. */
export async function spawn(command: string | readonly string[], options: SpawnOptions = {}): Promise<Program> {
  const argv = typeof command === 'string' ? ['sh', '-c', '--', command] : command
  if (
    !Array.isArray(argv) ||
    !command ||
    !argv[0] ||
    argv.some((word) => typeof word !== 'string') ||
    Array.isArray(options)
  ) {
    throw new UsageError("Expected the program and its arguments in one list, as in spawn(['npm', 'init']).")
  }
  const { cwd = '', env = process.env, rows = DEFAULT_SIZE.rows, cols = DEFAULT_SIZE.cols, timeout = '30s' } = options
  options.signal?.throwIfAborted()
  const timeoutMs = millisecondsOf('timeout', timeout)
  const written = SETTINGS.flatMap((key) => (options[key] === undefined ? [] : [[key, parseTemplate(options[key])]]))
  const settings = settingsOf(Object.fromEntries(written), () => undefined)
  const launch = {
    ...settings,
    argv,
    cwd: resolve(cwd),
    env: options.editor ? withStandIn(env) : env,
    size: { rows, cols },
    tty: true,
  }
  return new LiveProgram(openTerminal(launch, { secrets: new Secrets(options.secrets) }), { ...options, timeoutMs })
}
