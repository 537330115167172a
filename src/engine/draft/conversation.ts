import { escapeTemplate } from '../recipe/template.js'
import type { Cue } from './cues.js'
import { formTurnsFrom, writeForm } from './forms.js'
import type { DraftParams } from './params.js'
import { skippableFrom, writeSkippable } from './skippable.js'
import { regexOf, stableFragments, takesCommands } from './stable-text.js'
import { type DraftStep, slot, writePattern, writeStep } from './steps.js'
import type { Turn } from './turns.js'

/** The prompt that the program was left at, or the code that it exited with. */
interface Ending {
  last: Cue | undefined
  code: number | undefined
}

/**
 * Writes the steps of a conversation. Lines typed at a prompt that keeps coming back become one list parameter, with
 * a result for each, as in the bundled REPL recipes.
 */
export function writeConversation(turns: readonly Turn[], { last, code }: Ending, params: DraftParams): DraftStep[] {
  const waits = [...turns.map(({ wait }) => wait), last]
  const steps: DraftStep[] = []
  let awaited = false
  for (let at = 0; at < turns.length; at++) {
    const turn = turns[at] as Turn
    const commands = commandsFrom(turns, waits, at)
    const skippable = skippableFrom(turns, at)
    const endsHere = code !== undefined && at + skippable.length === turns.length
    const fields = formTurnsFrom(turns, at)
    if (fields.length > 0) {
      steps.push(writeForm(fields, params))
      at += fields.length - 1
    } else if (commands.length > 0) {
      steps.push(...writeCommands(commands, waits.slice(at, at + commands.length + 1) as Cue[], params))
      at += commands.length - 1
    } else if (
      awaited &&
      at === turns.length - 1 &&
      !last &&
      !turn.guard &&
      turn.act.kind === 'text' &&
      turn.act.enter
    ) {
      // The command that leaves the program.
      steps.push({ send: escapeTemplate(turn.act.text) })
    } else if (!awaited && skippable.length + (endsHere ? 1 : 0) > 1) {
      steps.push(writeSkippable(skippable, params, endsHere ? code : undefined))
      at += skippable.length - 1
    } else {
      const { expect, ...act } = writeStep(turn, params)
      steps.push(awaited || !expect ? act : { expect, ...act })
    }
    awaited = commands.length > 0
  }
  return last && !awaited ? [...steps, { expect: writePattern(last) }] : steps
}

/** The lines, from `start` on, after each of which the same program asked for another. */
function commandsFrom(turns: readonly Turn[], waits: readonly (Cue | undefined)[], start: number): string[] {
  const program = programAt(waits[start])
  const commands: string[] = []
  for (const [offset, { act, guard }] of program === undefined ? [] : turns.slice(start).entries()) {
    const next = programAt(waits[start + offset + 1])
    // A continuation prompt has no name.
    if (act.kind !== 'text' || !act.enter || guard || (next !== program && next !== '')) break
    commands.push(act.text)
  }
  return commands
}

/** The letters of a command prompt. */
function programAt(wait: Cue | undefined): string | undefined {
  if (wait?.in !== 'prompt' || !takesCommands(wait.line)) return undefined
  return stableFragments(wait.line).join('').replace(/\P{L}/gu, '')
}

function writeCommands(commands: string[], waits: readonly Cue[], params: DraftParams): DraftStep[] {
  const [first] = waits as [Cue]
  const prompts = [...new Set(waits.map(({ pattern }) => regexOf(pattern)))]
  // From the start of the line, so that no part of the prompt is left in a result.
  const anyPrompt = { regex: `^.*${prompts.length > 1 ? `(?:${prompts.join('|')})` : prompts.join('')}` }
  const list = params.addCommands(commands)
  const command = params.reserve('command')
  return [
    { expect: writePattern(first) },
    {
      for_each: list,
      as: command,
      steps: [
        { send: slot(command) },
        { expect: writePattern({ pattern: anyPrompt, in: 'prompt' }), capture: params.reserve('results') },
      ],
    },
  ]
}
