import { resolve } from 'node:path'
import { withStandIn } from '../../terminal/editor/environment.js'
import { SpawnError, UsageError } from '../../terminal/errors.js'
import { withJobControl } from '../../terminal/job-control.js'
import { findProgram } from '../../terminal/platform/index.js'
import type { Launch, Size } from '../../terminal/types.js'
import { envOfPacks, withSpawnArgs } from './launch-needs.js'
import { settingsOf } from './settings.js'
import { renderTemplate } from './template.js'
import type { Binding, Lookup, Recipe } from './types.js'
import { guardHolds, listOf, lookupIn } from './values.js'

export const DEFAULT_SIZE: Size = { rows: 24, cols: 80 }

export interface LaunchBase {
  cwd: string
  env: Launch['env']
  nonce: string
  size?: Size | undefined
}

type Params = ReadonlyMap<string, Binding>

/** The process that a recipe starts. Throws a `SpawnError` when a program in `requires` is missing. */
export function launchOf(recipe: Recipe, params: Params, base: LaunchBase): Launch {
  const lookup = lookupAtStart(params, base)
  const argv = withSpawnArgs(argvOf(recipe, lookup), recipe)
  const { rows, cols } = base.size ?? DEFAULT_SIZE
  const size = { rows: recipe.rows ?? rows, cols: recipe.cols ?? cols }
  return {
    argv,
    size,
    tty: true,
    chosen: [...recipe.env.keys()],
    ...settingsOf(recipe, lookup),
    ...environmentOf(recipe, params, base),
  }
}

/** A recipe's directory and environment, which the recipes that it runs start from. Checks `requires`. */
export function environmentOf(recipe: Recipe, params: Params, base: LaunchBase): Pick<Launch, 'cwd' | 'env'> {
  const lookup = lookupAtStart(params, base)
  const cwd = resolve(
    base.cwd,
    recipe.workdir ? renderTemplate(recipe.workdir, withoutSecrets(lookup), 'text').text : '',
  )
  const env = { ...(recipe.editor ? withStandIn(base.env) : base.env), ...envOfPacks(recipe) }
  for (const [name, template] of recipe.env) env[name] = renderTemplate(template, lookup, 'text').text

  const missing = recipe.requires.filter((program) => !findProgram(program, env, cwd))
  if (missing.length > 0) {
    throw new SpawnError(`Recipe "${recipe.name}" requires ${missing.join(', ')}, which PATH does not have.`)
  }
  return { cwd, env }
}

function lookupAtStart(params: Params, { nonce }: LaunchBase): Lookup {
  return lookupIn(
    new Map(params).set('nonce', { value: nonce, secret: false }).set('spawned', { value: 'true', secret: false }),
  )
}

function argvOf({ name, spawn }: Recipe, lookup: Lookup): string[] {
  if (!spawn) {
    throw new UsageError(
      `Recipe "${name}" has no \`spawn\`, so it runs only on a live terminal: give it a job_id, or \`call\` it from another recipe.`,
    )
  }
  const visible = withoutSecrets(lookup)
  const argv =
    'command' in spawn
      ? ['sh', '-c', withJobControl(renderTemplate(spawn.command, visible, 'shell').text)]
      : listOf(
          spawn.argv.flatMap((item) => ('parts' in item ? [item] : guardHolds(item, lookup) ? item.args : [])),
          visible,
        ).items
  if (!argv[0]) throw new UsageError(`The \`spawn\` of recipe "${name}" names no program with these parameters.`)
  if (argv.some((word) => word.includes('\0'))) throw new UsageError(`The \`spawn\` of recipe "${name}" holds a NUL.`)
  return argv
}

function withoutSecrets(lookup: Lookup): Lookup {
  return (name) => {
    const binding = lookup(name)
    if (binding?.secret) throw new UsageError(describeSecretInSpawn(name))
    return binding
  }
}

export function describeSecretInSpawn(name: string): string {
  return `"${name}" is a secret, and other users can read a process's arguments and directory. Type it at a prompt, or pass it in \`env\`.`
}
