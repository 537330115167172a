import { capturesOf } from '../engine/recipe/captures.js'
import type { Recipe } from '../engine/recipe/types.js'
import { quote, suggest } from '../engine/recipe/wording.js'
import type { Capture, RunResult } from '../engine/run/types.js'
import { UsageError } from '../terminal/errors.js'

export function assertCapture(recipe: Recipe, name: string): void {
  const names = capturesOf(recipe)
  if (names.has(name)) return
  const advice = suggest(name, names, 'Its captures') || ' It captures nothing.'
  throw new UsageError(`Recipe "${recipe.name}" has no capture ${quote(name)}.${advice}`)
}

/** A text alone, or the entries of a list. An iteration that captured nothing is empty, so that places are kept. */
export function entriesOf(value: Capture | null): string[] {
  return Array.isArray(value) ? value.flatMap(entriesOf) : [value ?? '']
}

/** Reads `--expect name=value` options. A list repeats its name. */
export function parseExpectations(recipe: Recipe, options: readonly string[] = []): Map<string, string[]> {
  const expected = new Map<string, string[]>()
  for (const option of options) {
    const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(option) ?? []
    if (name === undefined) throw new UsageError(`--expect takes name=value, found ${quote(option)}.`)
    assertCapture(recipe, name)
    expected.set(name, [...(expected.get(name) ?? []), value])
  }
  return expected
}

/** A paragraph for each capture that is not as expected. */
export function compareCaptures(expected: Map<string, string[]>, captures: RunResult['captures']): string[] {
  return [...expected].flatMap(([name, values]) => {
    const value = Object.hasOwn(captures, name) ? captures[name] : undefined
    if (value !== undefined && JSON.stringify(entriesOf(value)) === JSON.stringify(values)) return []
    const wanted = JSON.stringify(values.length > 1 ? values : values[0])
    return `The capture "${name}" differs.\n  expected: ${wanted}\n  captured: ${JSON.stringify(value) ?? 'nothing'}`
  })
}
