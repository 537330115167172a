import { onTestFinished } from 'vitest'
import { parseRecipe } from '../../../src/engine/recipe/load.js'
import { bindParams } from '../../../src/engine/recipe/params.js'
import { untilStopped } from '../../../src/engine/run/follow.js'
import { startOwnProgram } from '../../../src/library/start.js'
import { scratch } from '../../support/scratch.js'
import { environment } from '../../support/terminals.js'

/** Runs a draft as it stands, in another folder. */
export async function runDraft(yaml, given = {}) {
  const cwd = scratch()
  const recipe = parseRecipe(yaml, 'draft.yaml')
  const params = bindParams(recipe, given)
  const run = await startOwnProgram(recipe, { params, cwd, env: environment(scratch()), attended: false })
  onTestFinished(() => run.release())
  await untilStopped(run)
  return { cwd, ...run.result() }
}
