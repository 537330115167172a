import { isDeepStrictEqual } from 'node:util'
import { capturesOf } from '../recipe/captures.js'
import { findBarrier } from '../recipe/jumps.js'
import type { Recipe, Step } from '../recipe/types.js'
import { lineageOf, type Visit, walk } from '../recipe/walk.js'
import type { Cue } from './cues.js'
import type { MissingCase } from './missing-cases.js'
import { DraftParams } from './params.js'
import { addEntries, hasListAt, type YamlPath } from './splice.js'
import { type DraftStep, writePattern, writeStep } from './steps.js'

/** The recipe's own text with the cases added: beside the cases of the step that waited, or else as handlers. */
export function repairRecipe(recipe: Recipe, cases: readonly MissingCase[]): { yaml: string; notes: string[] } {
  const visits = walk(recipe)
  const loopNames = visits.flatMap(({ step }) => step.forEach?.as ?? [])
  const params = new DraftParams([...recipe.params.keys(), ...capturesOf(recipe), ...loopNames])
  const placed: { path: YamlPath; missing: MissingCase }[] = []
  const { notes } = params
  let yaml = recipe.source
  for (const missing of cases) {
    const { step, goto } = missing.help
    const waiting = visits.find((visit) => visit.step.id === step?.id)
    const ownCases = waiting && [...pathOf(waiting, recipe), 'cases']
    const path = ownCases && hasListAt(yaml, ownCases) ? ownCases : ['handlers']
    const [{ wait }] = missing.turns
    const rival = placed.find((each) =>
      isDeepStrictEqual([each.path, each.missing.turns[0].wait?.pattern], [path, wait?.pattern]),
    )
    if (rival) {
      if (!isDeepStrictEqual(rival.missing.turns[0].act, missing.turns[0].act)) {
        notes.push(`${JSON.stringify(wait?.line.trim())} got different answers. Only the first was added.`)
      }
      continue
    }
    placed.push({ path, missing })
    const target = visits.find((visit) => visit.step.id === goto)
    const jumps = target && canJump(path === ownCases ? waiting : undefined, target)
    if (goto !== undefined && !jumps) notes.push(`The run was sent on to "${goto}", where the new case cannot go.`)
    if (!jumps && missing.turns[0].act.kind === 'goto') continue
    const onward = jumps ? { goto } : path === ownCases && { again: true }
    yaml = addEntries(yaml, path, [{ ...writeCase(missing, params), ...onward }])
  }
  if (params.byName.size > 0) yaml = addEntries(yaml, ['params'], Object.fromEntries(params.byName))
  return { yaml, notes }
}

function writeCase({ turns, times }: MissingCase, params: DraftParams): DraftStep {
  const [first, ...steps] = turns.map((turn) => writeStep(turn, params))
  if (turns[0].act.kind === 'goto' && turns[0].wait) return writeJump(turns[0].wait)
  // What types a secret fires once, unless it is told otherwise.
  const max = times > 1 && turns.some(({ act }) => act.kind === 'secret')
  return { ...first, ...(steps.length > 0 && { steps }), ...(max && { max: times }) }
}

/** Looks at the cursor's row, since a match in the prompt would use up the prompt that the next step waits for. */
function writeJump(wait: Cue): DraftStep {
  const place = wait.in === 'prompt' ? 'selection' : wait.in === 'stream' ? 'screen' : wait.in
  return { expect: writePattern({ ...wait, in: place }), max: 1, on_max: 'continue' }
}

function canJump(from: Visit | undefined, target: Visit): boolean {
  const around = lineageOf(from)
  return target.role === 'step' && !findBarrier(lineageOf(target.parent), (outer) => around.includes(outer))
}

function pathOf({ step, role, parent }: Visit, recipe: Recipe): YamlPath {
  const key = `${role}s` as const
  const owner: Partial<Record<typeof key, readonly Step[]>> = parent?.step ?? recipe
  return [...(parent ? pathOf(parent, recipe) : []), key, owner[key]?.indexOf(step) ?? 0]
}
