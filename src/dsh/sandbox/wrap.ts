import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { withStandInForSandbox } from '../../terminal/editor/environment.js'
import { SpawnError, UsageError } from '../../terminal/errors.js'
import { findProgram, WINDOWS } from '../../terminal/platform/index.js'
import type { Launch } from '../../terminal/types.js'

type Environment = Launch['env']

/** What a key or the `signal` argument sends to the foreground group, and a program may want to handle. */
const SHIELDED = 'INT,QUIT,TERM,HUP,USR1,USR2,ALRM'

const ENV = '/usr/bin/env'
const CARRIER = 'DSH_EXPECT_CARRIED_'

/**
 * Puts a launch inside the runner that `confine` adds. The runner itself is not confined, so it gets the host's
 * environment and not the recipe's, whose PATH or LD_PRELOAD could replace it.
 */
export async function wrapLaunch(
  launch: Launch,
  hostEnv: Environment,
  confine: (argv: readonly string[]) => Promise<readonly string[]>,
): Promise<Launch> {
  const [program = ''] = launch.argv
  if (!findProgram(program, launch.env, launch.cwd)) throw new SpawnError(`cannot start "${program}": no such program`)
  const { argv, env } = carryEnvironment({ ...launch, env: withStandInForSandbox(launch.env) }, hostEnv)
  // Bubblewrap stays in the foreground group, where Ctrl+C would kill it and take the program along.
  const shield = await canShield()
  const [runner = '', ...rest] = await confine(shield ? [ENV, `--default-signal=${SHIELDED}`, ...argv] : argv)
  const path = findProgram(runner, hostEnv, '/')
  if (!path) throw new SpawnError(`cannot start the sandbox runner "${runner}": no such program`)
  return { ...launch, env, argv: shield ? [ENV, `--ignore-signal=${SHIELDED}`, path, ...rest] : [path, ...rest] }
}

// The values travel under other names, and never in an argv, which anybody can read.
function carryEnvironment(launch: Launch, hostEnv: Environment): Pick<Launch, 'argv' | 'env'> {
  const own = Object.keys(launch.env).filter(
    (name) => launch.env[name] !== undefined && launch.env[name] !== hostEnv[name],
  )
  const refused = own.find((name) => (WINDOWS ? /^NODE_/i.test(name) : !/^[A-Za-z_]\w*$/.test(name)))
  if (refused) throw new UsageError(`the variable "${refused}" cannot be set inside the sandbox`)
  // `env` would take a program with "=" in its name for one more variable.
  if (WINDOWS || (own.length === 0 && !launch.argv[0]?.includes('='))) return launch
  const env = { ...launch.env }
  for (const name of own) {
    env[CARRIER + name] = env[name]
    if (hostEnv[name] === undefined) delete env[name]
    else env[name] = hostEnv[name]
  }
  const restore = own.map((name) => `export ${name}="$${CARRIER}${name}"; unset ${CARRIER}${name}; `).join('')
  return { env, argv: ['/bin/sh', '-c', `${restore}exec "$@"`, 'sh', ...launch.argv] }
}

let shieldWorks: Promise<boolean> | undefined

// A shell cannot restore a signal that it was started with ignored. GNU env can, since 8.31.
function canShield(): Promise<boolean> {
  shieldWorks ??= promisify(execFile)(ENV, [`--default-signal=${SHIELDED}`, '/bin/sh', '-c', ':']).then(
    () => true,
    () => false,
  )
  return shieldWorks
}
