import type { Origin } from '../engine/draft/types.js'
import { toJson } from '../engine/recipe/template.js'
import type { Binding, Recipe, SpawnItem } from '../engine/recipe/types.js'
import { includedBy, walk } from '../engine/recipe/walk.js'
import { spellControls } from '../engine/recipe/wording.js'
import { Secrets } from '../terminal/secrets.js'
import type { Escalation } from './host.js'

export interface RecipeRequest {
  name: string
  params: ReadonlyMap<string, Binding>
  /** The values of its secret parameters. */
  secrets: readonly string[]
  /** The text of one that has no file for the person to read. */
  source?: string | undefined
  /** The programs of its `run` steps, from `programsRunBy`. */
  others: readonly string[]
}

interface Described {
  origin: Origin
  escalation: Escalation
  recipe?: RecipeRequest
}

/** All of what is about to run, for a person who is asked to approve it. Nothing is cut, since the harm may be at the end. */
export function describeRequest({ origin, recipe }: Described, listed: Secrets): string {
  const secrets = withSecretParams(listed, recipe)
  // The host shows one paragraph, in which the line after a comment would pass for more of the comment.
  const code = (text: string) => `«${secrets.mask(text).trim().replace(/\r?\n/g, ' ⏎ ')}»`
  const params = [...(recipe?.params ?? [])].map(
    ([name, { value, secret }]) => `${name}=${secret ? '***' : toJson(value)}`,
  )
  const sentences = recipe
    ? [
        `${recipe.source ? 'a recipe that the agent wrote' : `the recipe ${recipe.name}`}, in ${origin.cwd}.`,
        origin.argv.length > 0 && `Program: ${code(commandLineOf(origin.argv, secrets))}.`,
        ...recipe.others.map((program) => `Also runs, with the same access: ${code(program)}.`),
        params.length > 0 && `Parameters: ${params.join(', ')}.`,
        recipe.source && `Recipe: ${code(recipe.source)}.`,
      ]
    : [`the command ${code(origin.command ?? '')}, run by ${origin.argv[0]} in ${origin.cwd}.`]
  return spellControls(secrets.mask(sentences.filter(Boolean).join('\n')))
}

/** For reading, with quotes where the end of an argument would not be clear. */
export function commandLineOf(argv: readonly string[], secrets: Secrets): string {
  return argv.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : JSON.stringify(secrets.mask(word)))).join(' ')
}

/** The `spawn` of each recipe that this one runs, at any depth, as it is written: its values are not known yet. */
export function programsRunBy(recipe: Recipe): string[] {
  const own = walk(recipe).flatMap(({ step }) => step.run?.recipe.spawn ?? [])
  const sourceOf = (item: SpawnItem): string =>
    'parts' in item ? item.source : `[${item.args.map(sourceOf).join(' ')}]`
  const lines = own.map((spawn) => ('command' in spawn ? spawn.command.source : spawn.argv.map(sourceOf).join(' ')))
  return [...new Set([...lines, ...includedBy(recipe).flatMap(programsRunBy)])]
}

export function maskedEscalation({ escalation, recipe }: Described, listed: Secrets): Escalation {
  const { justification } = escalation
  return { ...escalation, justification: justification && withSecretParams(listed, recipe).mask(justification) }
}

function withSecretParams(listed: Secrets, recipe: RecipeRequest | undefined): Secrets {
  return new Secrets([...listed.values, ...(recipe?.secrets ?? [])])
}
