import { appendFileSync } from 'node:fs'
import type { Recording } from '../engine/cast/record-cast.js'
import type { Binding, Recipe } from '../engine/recipe/types.js'
import { runsOthers } from '../engine/recipe/walk.js'
import { messageOf, UsageError } from '../terminal/errors.js'
import type { Terminal } from '../terminal/types.js'

export function assertOneProgram(recipe: Recipe): void {
  if (!runsOthers(recipe)) return
  throw new UsageError(
    `A recording holds one program, and "${recipe.name}" starts others with \`run\`. Record and test those recipes one by one.`,
  )
}

/** Refuses, before the program starts, a run that cannot be recorded. Returns the function that starts recording. */
export async function prepareRecording(
  file: string,
  recipe: Recipe,
  params: ReadonlyMap<string, Binding>,
): Promise<(terminal: Terminal, nonce: string) => Recording> {
  assertOneProgram(recipe)
  try {
    appendFileSync(file, '', { mode: 0o600 })
  } catch (error) {
    throw new UsageError(`Cannot write the recording: ${messageOf(error)}`)
  }
  const { recordCast } = await import('../engine/cast/record-cast.js')
  return (terminal, nonce) => recordCast(terminal, { file, nonce, recipe, params })
}
