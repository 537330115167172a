import { templatesOf } from '../recipe/read-inclusion.js'
import { slotsOf } from '../recipe/template.js'
import type { Guard, Inclusion, Recipe, SpawnItem, Step, Template } from '../recipe/types.js'
import { walk } from '../recipe/walk.js'
import { quote, suggest } from '../recipe/wording.js'
import type { Warning } from './warning.js'

export function findUnusedParams(recipe: Recipe): Warning[] {
  const steps = walk(recipe).map(({ step }) => step)
  const { spawn, workdir, env, timeout, deadline, use } = recipe
  const spawnItems: readonly SpawnItem[] = !spawn ? [] : 'argv' in spawn ? spawn.argv : [spawn.command]
  const optionalItems = spawnItems.filter((item) => 'args' in item)
  const templates = [
    ...spawnItems.flatMap((item) => ('args' in item ? item.args : [item])),
    ...[workdir, timeout, deadline, ...env.values()],
    ...use.flatMap(argumentsOf),
    ...steps.flatMap(templatesIn),
  ]
  const mentioned = [
    ...templates.flatMap((template) => (template ? slotsOf(template) : [])).map(({ name }) => name),
    ...[...steps, ...optionalItems].flatMap(conditionsOf).map(({ name }) => name),
    ...steps.map(({ forEach }) => forEach?.list),
  ]
  const used = new Set(mentioned.map((name) => name?.split('.')[0]))
  return [...recipe.params]
    .filter(([name]) => !used.has(name))
    .map(([name, { place }]) => ({ place, rule: 'unused', message: `Parameter "${name}" is never used.` }))
}

/** An `if` that compares a parameter with a value outside its `choices`. */
export function findImpossibleGuards(recipe: Recipe): Warning[] {
  return walk(recipe).flatMap(({ step }) =>
    (step.if ?? []).flatMap(({ name, equals }): Warning[] => {
      const choices = recipe.params.get(name)?.choices
      if (!choices || equals === undefined || choices.includes(equals)) return []
      const message = `This never runs: "${name}" cannot be ${quote(equals)}.${suggest(equals, choices, 'Its choices')}`
      return [{ place: step.place, rule: 'unreachable', message }]
    }),
  )
}

function conditionsOf(guarded: { if?: Guard; unless?: Guard }): Guard {
  return [...(guarded.if ?? []), ...(guarded.unless ?? [])]
}

function argumentsOf(inclusion: Inclusion | undefined): Template[] {
  return inclusion ? templatesOf(inclusion.with) : []
}

function templatesIn(step: Step): (Template | undefined)[] {
  const { expect, timeout, say, hint, type, paste, send, keys = [], delay, fail, max } = step
  return [
    expect && expect.kind !== 'exit' ? (expect.kind === 'idle' ? expect.duration : expect.source) : undefined,
    ...[timeout, say, hint, type, paste, send, ...keys, delay, fail, max],
    ...[step.yield?.message, ...(step.yield?.choices ?? [])],
    ...argumentsOf(step.call),
  ]
}
