// From typing to a recipe:
// 1. While a program runs, `journal/` notes each input with what it answered (an `Exchange`), and forgets secrets.
// 2. `pagers.ts` and `refusals.ts` take out the exchanges that the next run should not repeat.
// 3. `turns.ts` gives each of the others something to wait for (a `Cue`).
// 4. `conversation.ts` writes these turns as steps and parameters, or `repair.ts` adds them to the recipe that ran.

import { basename } from 'node:path'
import { UsageError } from '../../terminal/errors.js'
import { findProgram } from '../../terminal/platform/index.js'
import { MASK } from '../../terminal/secrets.js'
import type { Exit } from '../../terminal/transport.js'
import { escapeTemplate } from '../recipe/template.js'
import { writeConversation } from './conversation.js'
import { chooseCue } from './cues.js'
import { MAX_EXCHANGES, MAX_TYPED_CHARACTERS } from './journal/journal.js'
import { findMissingCases } from './missing-cases.js'
import { isPagerPrompt, PAGER_PACK, separatePaging } from './pagers.js'
import { DraftParams } from './params.js'
import { repairRecipe } from './repair.js'
import { isQuestion, takesCommands } from './stable-text.js'
import { type DraftStep, writeRepeatedKey } from './steps.js'
import { titleOf } from './title.js'
import { localWords, planTurns } from './turns.js'
import type { History, Origin } from './types.js'
import { writeYaml } from './yaml-text.js'

export interface Draft {
  /** `repaired` and `unchanged` are the recipe that ran. */
  kind: 'new' | 'repaired' | 'unchanged'
  yaml: string
  /** What its user has to know. */
  notes: string[]
}

/** Words that every shell reads alike, and in which it expands nothing. */
const PLAIN_COMMAND = /^[\w./][\w./+-]*(?: +[\w./@%+=:,-]+)*$/

/** The next machine may be slower by this much. */
const TIMEOUT_MARGIN = 3

/** A recipe that does again what was done on a terminal. */
export function draftFrom(history: History): Draft {
  const { recipe, exchanges, overflowed } = history
  const cases = findMissingCases(history)
  if (recipe && cases.length > 0) return { kind: 'repaired', ...repairRecipe(recipe, cases) }
  if (recipe?.spawn && exchanges.every(({ byHand, help }) => help || !byHand)) {
    return { kind: 'unchanged', yaml: recipe.source, notes: [] }
  }
  if (overflowed) {
    throw new UsageError(
      `Too much was typed for a draft: the limit is ${MAX_EXCHANGES} inputs and ${MAX_TYPED_CHARACTERS} characters.`,
    )
  }
  return draftNew(history)
}

function draftNew({ origin, size, exchanges, slowestMs, last, exit }: History): Draft {
  const local = localWords(origin)
  const { rest, usesPack, handlers } = separatePaging(exchanges)
  const turns = planTurns(
    rest.filter(({ act }) => act.kind !== 'goto'),
    local,
  )
  const answers = turns.flatMap(({ act }) => (act.kind === 'text' ? act.text : []))
  // Anything else that it shows now may be progress, which the next run will not repeat.
  const waitsNow =
    last && !(usesPack && isPagerPrompt(last)) && (last.screen || isQuestion(last.prompt) || takesCommands(last.prompt))
  const before = exchanges.findLast(({ snapshot }) => snapshot)?.snapshot
  const lastWait = waitsNow ? chooseCue({ snapshot: last }, before, [...local, ...answers]) : undefined
  const params = new DraftParams()
  const steps = [...writeConversation(turns, { last: lastWait, code: exit?.code }, params), ...writeExit(exit)]
  const spawn = spawnOf(origin)
  const usesScreen = turns.some(({ wait }) => wait?.in === 'screen' || wait?.in === 'selection')
  const yaml = writeYaml({
    ...titleOf(origin, [...params.byName.keys()]),
    ...(params.byName.size > 0 && { params: Object.fromEntries(params.byName) }),
    spawn: spawn.map(escapeTemplate),
    ...([last, ...turns.map(({ snapshot }) => snapshot)].some((each) => each?.question?.kind === 'edit') && {
      editor: true,
    }),
    ...(usesScreen && size),
    ...(slowestMs > 0 && { timeout: `${Math.ceil((TIMEOUT_MARGIN * slowestMs) / 60_000)}m` }),
    ...(!exit && { finish: 'keep' }),
    ...(exit?.signal && { finish: 'close' }),
    ...(usesPack && { use: [PAGER_PACK] }),
    ...(handlers.length > 0 && {
      handlers: handlers.flatMap((each) => planTurns([each], local)).map(writeRepeatedKey),
    }),
    steps: steps.length > 0 ? steps : [exit?.code === 0 ? { expect: { exit: 0 } } : { done: true }],
  })
  const masked = spawn.some((word) => word.includes(MASK))
  if (masked) params.notes.push('A secret in the command is masked. Pass it in `env` instead.')
  return { kind: 'new', yaml, notes: params.notes }
}

function writeExit(exit: Exit | undefined): DraftStep[] {
  return exit?.code ? [{ expect: { exit: exit.code } }] : []
}

/** A command line needs its own shell, unless it is just a program and its arguments. */
function spawnOf({ argv, command, cwd }: Origin): string[] {
  const [program = '', ...args] = argv
  if (command === undefined) return [...argv]
  const words = command.trim().split(/ +/)
  const isFound = (name: string) => findProgram(name, process.env, cwd) !== undefined
  if (PLAIN_COMMAND.test(command.trim()) && isFound(words[0] ?? '')) return words
  return [isFound(basename(program)) ? basename(program) : program, ...args]
}
