import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { withStandInForSandbox } from '../../terminal/editor/environment.js'
import { SpawnError } from '../../terminal/errors.js'
import { carryPastRunner, findProgram } from '../../terminal/platform/index.js'
import type { Launch } from '../../terminal/types.js'

type Environment = Launch['env']

/** What a key or the `signal` argument sends to the foreground group, and a program may want to handle. */
const SHIELDED = 'INT,QUIT,TERM,HUP,USR1,USR2,ALRM'

const ENV = '/usr/bin/env'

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
  const { argv, env } = carryPastRunner({ ...launch, env: withStandInForSandbox(launch.env) }, hostEnv)
  // Bubblewrap stays in the foreground group, where Ctrl+C would kill it and take the program along.
  const shield = await canShield()
  const [runner = '', ...rest] = await confine(shield ? [ENV, `--default-signal=${SHIELDED}`, ...argv] : argv)
  const path = findProgram(runner, hostEnv, '/')
  if (!path) throw new SpawnError(`cannot start the sandbox runner "${runner}": no such program`)
  return { ...launch, env, argv: shield ? [ENV, `--ignore-signal=${SHIELDED}`, path, ...rest] : [path, ...rest] }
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
