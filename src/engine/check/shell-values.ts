import { compileRegex } from '../../channel/match/regex.js'
import { BUILT_IN_NAMES } from '../recipe/scope.js'
import { CommandReader } from '../recipe/shell-quoting.js'
import { slotsOf, soleNameOf } from '../recipe/template.js'
import type { Place, Recipe, Slot, Template, TextPattern } from '../recipe/types.js'
import { lineageOf, type Visit, walk } from '../recipe/walk.js'
import { requiredTextOf } from './regex-shape.js'
import type { Warning } from './warning.js'

const SHELL = /^(?:\S*\/)?(?:sh|bash|zsh|dash|ksh|ash|su)$/
const REMOTE_SHELL = /^(?:\S*\/)?ssh$/
const COMMAND_OPTION = /^-[a-z]*c$/
const SECOND_SHELL = /(?:^|[\s;&|(/])(?:(?:sh|bash|zsh|dash|ksh|ash|su)\s[^;&|]*-[a-z]*c|eval|ssh)\s/
const SHELL_PROMPT = /^\S*(?:[$#%] ?|\[[$#%>]+\] ?\??\$?|\\\$ ?\$?)$/
const QUESTION = /[:?>\])]\s*$/
const HARMFUL_VALUES = ['a b', 'a;b', '$(a)', "a'"]

/** Values that a shell will read as code. A whole command in one `${{ }}` is taken to be meant. */
export function findUnquotedValues(recipe: Recipe): Warning[] {
  const warn = (place: Place, slots: readonly Slot[], owner?: Visit): Warning[] =>
    slots
      .filter(({ name, filter }) => filter !== 'shell' && !isHarmless(sourceOf(name, owner), recipe))
      .map(({ name }) => ({
        place,
        rule: 'unquoted',
        message: `"${name}" goes unquoted into a shell, which would run what it holds. Write \${{ ${name} | shell }}.`,
      }))
  const words = wordsOf(recipe)
  const [program = ''] = words.map(({ source }) => source)
  const startsShell =
    REMOTE_SHELL.test(program) || (SHELL.test(program) && !words.some(({ source }) => COMMAND_OPTION.test(source)))
  let awaited: TextPattern | undefined
  const typed = walk(recipe).flatMap((visit) => {
    const { place, expect, type, paste, send } = visit.step
    if (expect) awaited = 'source' in expect ? expect : undefined
    const facesShell =
      SHELL_PROMPT.test(awaited?.source.source ?? '') || (startsShell && !(awaited && isQuestion(awaited)))
    // After its answer a question is gone, whereas a shell goes on reading commands.
    if (send && !facesShell) awaited = undefined
    return facesShell ? warn(place, [type, paste, send].flatMap(slotsInCommand), visit) : []
  })
  return [...(recipe.spawn ? warn(recipe.spawn.place, slotsInSpawn(recipe)) : []), ...typed]
}

function wordsOf({ spawn }: Recipe): Template[] {
  if (!spawn) return []
  if ('argv' in spawn) return spawn.argv.flatMap((item) => ('args' in item ? item.args : item))
  return spawn.command.source.split(/\s+/).map((source) => ({ source, parts: [source] }))
}

function slotsInSpawn(recipe: Recipe): Slot[] {
  if (recipe.spawn && 'command' in recipe.spawn) return slotsForSecondShell(recipe.spawn.command)
  const words = wordsOf(recipe)
  return words.flatMap((word, index) => {
    const before = words.slice(0, index).map(({ source }) => source)
    const previous = before.findLast((source) => source !== '--') ?? ''
    const isScript = COMMAND_OPTION.test(previous) && before.some((source) => SHELL.test(source))
    const hasWords = word.parts.some((part) => typeof part === 'string' && /\s/.test(part))
    const isRemote = hasWords && !previous.startsWith('-') && before.some((source) => REMOTE_SHELL.test(source))
    return isScript || isRemote ? slotsInCommand(word) : []
  })
}

/** A `spawn` string quotes each value once. That is too little inside a command that it hands to another shell. */
function slotsForSecondShell({ source, parts }: Template): Slot[] {
  if (!SECOND_SHELL.test(source)) return []
  const command = new CommandReader()
  return parts.flatMap((part, index) => {
    if (typeof part === 'string') {
      command.read(part)
      return []
    }
    const openQuote = command.readValue()
    const before = parts[index - 1]
    const startsQuotedText = typeof before === 'string' && before.endsWith(` ${openQuote}`)
    return openQuote && !startsQuotedText ? [part] : []
  })
}

function slotsInCommand(template: Template | undefined): Slot[] {
  return template && soleNameOf(template) === undefined ? slotsOf(template) : []
}

function isQuestion({ kind, source: { source } }: TextPattern): boolean {
  return QUESTION.test(kind === 'regex' ? requiredTextOf(source) : source)
}

/** A loop's entry is as safe as the list that it comes from. */
function sourceOf(name: string, owner: Visit | undefined): string {
  return lineageOf(owner).find(({ step }) => step.forEach?.as === name)?.step.forEach?.list ?? name
}

function isHarmless(name: string, { params }: Recipe): boolean {
  const { type, choices, pattern } = params.get(name) ?? {}
  if (BUILT_IN_NAMES.includes(name) || choices || type === 'integer' || type === 'number' || type === 'boolean')
    return true
  return pattern !== undefined && !HARMFUL_VALUES.some((value) => compileRegex(pattern).matchesWhole(value))
}
