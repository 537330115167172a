import { UsageError } from '../errors.js'
import type { Launch } from '../types.js'
import { WINDOWS } from './system.js'

export const isShellName = (name: string): boolean => /^[A-Za-z_]\w*$/.test(name)

/**
 * Gets variables past a process that must not have them, or would change them. They travel under the prefix `carrier`, and
 * never in an argv, which anybody can read. `restore` is shell text that gives them their names back.
 */
export function carry(
  env: Launch['env'],
  names: readonly string[],
  carrier: string,
  meanwhile: Launch['env'] = {},
): { env: Record<string, string>; restore: string } {
  const moved = names.flatMap((name) => [
    [carrier + name, env[name]],
    [name, meanwhile[name]],
  ])
  const entries = Object.entries({ ...env, ...Object.fromEntries(moved) })
  return {
    env: Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== undefined)),
    restore: names.map((name) => `export ${name}="$${carrier}${name}"; unset ${carrier}${name}; `).join(''),
  }
}

/** A launch for a sandbox runner, which itself gets `hostEnv`. On Windows only Node's own variables could mislead it. */
export function carryPastRunner(launch: Launch, hostEnv: Launch['env']): Pick<Launch, 'argv' | 'env'> {
  const own = Object.keys(launch.env).filter(
    (name) => launch.env[name] !== undefined && launch.env[name] !== hostEnv[name],
  )
  const refused = own.find((name) => (WINDOWS ? /^NODE_/i.test(name) : !isShellName(name)))
  if (refused) throw new UsageError(`the variable "${refused}" cannot be set inside the sandbox`)
  // `env` would take a program with "=" in its name for one more variable.
  if (WINDOWS || (own.length === 0 && !launch.argv[0]?.includes('='))) return launch
  const { env, restore } = carry(launch.env, own, 'DSH_EXPECT_CARRIED_', hostEnv)
  return { env, argv: ['/bin/sh', '-c', `${restore}exec "$@"`, 'sh', ...launch.argv] }
}
