import { dirname } from 'node:path'
import type { Origin } from '../engine/draft/types.js'
import { bundledFolder } from '../engine/recipe/find.js'
import { toJson } from '../engine/recipe/template.js'
import type { Binding, Recipe, SpawnItem } from '../engine/recipe/types.js'
import { includedBy, walk } from '../engine/recipe/walk.js'
import { spellControls } from '../engine/recipe/wording.js'
import { secretsIn } from '../engine/run/names.js'
import { MASK, Secrets } from '../terminal/secrets.js'
import type { Escalation } from './host.js'

export interface RecipeRequest {
  recipe: Recipe
  params: ReadonlyMap<string, Binding>
}

export interface Described {
  origin: Origin
  /** All the arguments of the call. */
  args: Escalation & { source?: string | undefined; keep_shell?: boolean | undefined }
  /** Absent for a command. */
  run?: RecipeRequest
}

/** These arguments have sentences of their own. Every other one is listed as it was given. */
const SPELT_OUT = new Set(['cmd', 'recipe', 'source', 'params', 'workdir', 'sandbox_permissions', 'justification'])

/**
 * All of what is about to run, for a person who is asked to approve it. Nothing is cut, since the harm may be at the
 * end. `hidden` must hold no secret that the caller has chosen, or it could have any part of its request masked.
 */
export function describeRequest({ origin, args, run }: Described, hidden: readonly string[]): string {
  const secrets = secretsOf(run, hidden)
  // The host shows one paragraph, in which the line after a comment would pass for more of the comment.
  const code = (text: string) => `«${secrets.mask(text).trim().replace(/\r?\n/g, ' ⏎ ')}»`
  const others = Object.entries(args).flatMap(([name, value]) =>
    SPELT_OUT.has(name) || value === undefined ? [] : `${name}=${JSON.stringify(value)}`,
  )
  const sentences = [
    ...(run
      ? [
          `${args.source ? 'a recipe that the agent wrote' : `the recipe ${run.recipe.name}`}, in ${origin.cwd}.`,
          origin.argv.length > 0 && `Program: ${code(commandLineOf(origin.argv, secrets))}.`,
          ...programsRunBy(run.recipe).map((program) => `Also runs, with the same access: ${code(program)}.`),
          ...describeParams(run.params, hidden),
          ...[...sourcesOf(run.recipe)].map(
            ([file, source]) => `${file === run.recipe.file ? 'Recipe' : `It includes ${file}`}: ${code(source)}.`,
          ),
        ]
      : [`the command ${code(origin.command ?? '')}, run by ${origin.argv[0]} in ${origin.cwd}.`]),
    others.length > 0 && `The call also has: ${others.join(', ')}.`,
    args.keep_shell && 'The shell stays open, and the agent can run any other command in it without asking again.',
  ]
  return spellControls(secrets.mask(sentences.filter(Boolean).join('\n')))
}

export function maskedEscalation({ args, run }: Described, hidden: readonly string[]): Escalation {
  const { sandbox_permissions, justification } = args
  return { sandbox_permissions, justification: justification && secretsOf(run, hidden).mask(justification) }
}

/** For reading, with quotes where the end of an argument would not be clear. */
export function commandLineOf(argv: readonly string[], secrets: Secrets): string {
  return argv.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : JSON.stringify(secrets.mask(word)))).join(' ')
}

/** The `spawn` of each recipe that this one runs, at any depth, as it is written: its values are not known yet. */
function programsRunBy(recipe: Recipe): string[] {
  const own = walk(recipe).flatMap(({ step }) => step.run?.recipe.spawn ?? [])
  const sourceOf = (item: SpawnItem): string =>
    'parts' in item ? item.source : `[${item.args.map(sourceOf).join(' ')}]`
  const lines = own.map((spawn) => ('command' in spawn ? spawn.command.source : spawn.argv.map(sourceOf).join(' ')))
  return [...new Set([...lines, ...includedBy(recipe).flatMap(programsRunBy)])]
}

/** The text of a recipe and of all that it includes, by file. Bundled recipes are left out: the agent cannot change them. */
function sourcesOf(recipe: Recipe, sources = new Map<string, string>()): Map<string, string> {
  if (dirname(recipe.file) === bundledFolder.directory) return sources
  if (!sources.has(recipe.file)) sources.set(recipe.file, recipe.source)
  for (const included of includedBy(recipe)) sourcesOf(included, sources)
  return sources
}

function describeParams(params: RecipeRequest['params'], hidden: readonly string[]): (string | false)[] {
  const values = [...params].map(([name, { value, secret }]) => `${name}=${secret ? MASK : toJson(value)}`)
  return [
    values.length > 0 && `Parameters: ${values.join(', ')}.`,
    secretsIn(params).some((value) => value && !hidden.includes(value)) &&
      `The call or the recipe has marked text of its own as a secret, so ${MASK} could stand for anything.`,
  ]
}

function secretsOf(run: RecipeRequest | undefined, hidden: readonly string[]): Secrets {
  return new Secrets([...hidden, ...(run ? secretsIn(run.params) : [])])
}
