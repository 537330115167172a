import { parseArgs } from 'node:util'
import { runsOnlyOthers } from '../../engine/recipe/walk.js'
import { hidingSecrets } from '../../engine/recipe/wording.js'
import { UsageError } from '../../terminal/errors.js'
import { Secrets } from '../../terminal/secrets.js'
import { parseAssignments, resolveSecrets, soleRecipe } from '../assignments.js'
import { callHolder, deliverReply } from '../client/call.js'
import { WAIT_OPTIONS, waitArguments } from '../client/options.js'
import { startHolder } from '../client/start-holder.js'
import { readFileOptions } from '../files.js'
import { givenRecipe } from '../given-recipe.js'
import type { ToolCall } from '../holder/protocol.js'
import { Registry } from '../holder/registry.js'
import { secretsOf } from '../secret-variables.js'

const OPTIONS = {
  ...WAIT_OPTIONS,
  name: { type: 'string' },
  secret: { type: 'string', multiple: true },
  file: { type: 'string', multiple: true },
} as const

const ONLY_WITHOUT_NAME = /^--(quiet|cast|capture|escape)(=|$)/

/** `run --name`: the recipe runs in a holder, so its pause outlives this command. */
export async function run(args: string[]): Promise<number> {
  const stray = args.find((arg) => ONLY_WITHOUT_NAME.test(arg))
  if (stray) throw new UsageError(`${stray.split('=')[0]} is only for a run without --name.`)
  const { values: flags, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  const { name = '' } = flags
  const hidden = new Secrets(Object.values(resolveSecrets(flags.secret).secrets))
  const variables: Record<string, string> = Object.fromEntries((flags.secret ?? []).map((option) => option.split('=')))
  const reference = soleRecipe('run', positionals.slice(0, 1))
  const { recipe, source } = await givenRecipe(reference, flags.file, hidden)
  const fromFiles = await readFileOptions(recipe, flags.file)
  const given = hidingSecrets(hidden, () => parseAssignments(recipe, positionals.slice(1), fromFiles))
  const params = Object.fromEntries(
    Object.entries(given).map(([param, value]) => [param, value instanceof Map ? Object.fromEntries(value) : value]),
  )
  const call: ToolCall = {
    type: 'call',
    tool: 'run_recipe',
    args: {
      ...(source === undefined ? { recipe: reference } : { source }),
      params,
      secrets: variables,
      ...waitArguments(flags),
    },
    secrets: secretsOf(Object.values(variables)),
    cwd: process.cwd(),
  }
  const needsLiveTerminal = !recipe.spawn && !runsOnlyOthers(recipe)
  if (needsLiveTerminal && !new Registry().find(name)) {
    throw new UsageError(
      `Recipe "${recipe.name}" starts no program, and there is no terminal called ${name}. ` +
        `Start one with \`dsh-expect exec --name ${name} -- COMMAND\`.`,
    )
  }
  const reply = needsLiveTerminal
    ? callHolder(name, call, flags)
    : deliverReply(await startHolder(name, '', call), flags)
  return (await reply).exitCode
}
