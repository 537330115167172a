import { sampleRegexOf } from '../recipe/captures.js'
import { SETTINGS } from '../recipe/settings.js'
import { type Field, fieldsOf, keyOf, namesUsedBy, STEP_KEYS } from '../recipe/step-keys.js'
import { baseOf, namesIn } from '../recipe/template.js'
import type { Recipe, SpawnItem } from '../recipe/types.js'
import { walk } from '../recipe/walk.js'
import { quote, suggest } from '../recipe/wording.js'
import { describePattern } from './patterns.js'
import type { Warning } from './warning.js'

export function findUnusedParams(recipe: Recipe): Warning[] {
  const { spawn, workdir, env, timeout, deadline, use } = recipe
  const spawnItems: readonly SpawnItem[] = !spawn ? [] : 'argv' in spawn ? spawn.argv : [spawn.command]
  const mentioned = [
    ...spawnItems.flatMap((item) => ('args' in item ? [...namesUsedBy(item), ...namesIn(item.args)] : namesIn(item))),
    ...[
      workdir,
      timeout,
      deadline,
      env,
      ...SETTINGS.map((key) => recipe[key]),
      ...use.map((pack) => pack.with),
    ].flatMap((each) => namesIn(each ?? [])),
    ...walk(recipe).flatMap(({ step }) => namesUsedBy(step)),
  ]
  const used = new Set(mentioned.map(baseOf))
  return [...recipe.params]
    .filter(([name]) => !used.has(name))
    .map(([name, { place }]) => ({ place, rule: 'unused', message: `Parameter "${name}" is never used.` }))
}

/** An `if` that compares a parameter with a value outside its `choices`, or with a regex that none has. */
export function findImpossibleGuards(recipe: Recipe): Warning[] {
  return walk(recipe).flatMap(({ step }) =>
    (step.if ?? []).flatMap(({ name, equals, matches }): Warning[] => {
      const choices = recipe.params.get(name)?.choices
      if (choices && matches && namesIn(matches.source).length === 0) {
        if (choices.some((choice) => sampleRegexOf(matches).test(choice))) return []
        const message = `This never runs: no choice of "${name}" matches ${describePattern(matches)}.`
        return [{ place: step.place, rule: 'unreachable', message }]
      }
      if (!choices || equals === undefined || choices.includes(equals)) return []
      const message = `This never runs: "${name}" cannot be ${quote(equals)}.${suggest(equals, choices, 'Its choices')}`
      return [{ place: step.place, rule: 'unreachable', message }]
    }),
  )
}

const LIKELY_MISTAKES: Partial<Record<Field, string>> = {
  delay: 'It is the pause between typed characters. To wait a while, use `sleep`.',
  timeout: 'It bounds a wait of this step. To wait a while, use `sleep`.',
  secret: 'It hides what a step captures. To type a secret, use a parameter with `secret: true`.',
}

/** An option such as `delay` in a step that has nothing for it to apply to. */
export function findUselessOptions(recipe: Recipe): Warning[] {
  return walk(recipe).flatMap(({ step }) =>
    fieldsOf(step).flatMap((field): Warning[] => {
      const { optionOf } = STEP_KEYS[field]
      if (!optionOf || !step[field] || optionOf.some((other) => step[other])) return []
      const advice =
        LIKELY_MISTAKES[field] ?? `It is an option of ${optionOf.map((other) => `\`${keyOf(other)}\``).join(', ')}.`
      const message = `\`${keyOf(field)}\` does nothing in this step. ${advice}`
      return [{ place: step.place, rule: 'no-effect', message, isError: field in LIKELY_MISTAKES }]
    }),
  )
}
