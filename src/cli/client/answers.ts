import { UsageError } from '../../terminal/errors.js'
import { EXIT_CODES } from '../exit-codes.js'
import { readTextFor } from '../files.js'
import type { Reply } from '../holder/protocol.js'

const MANY = { type: 'string', multiple: true } as const

export const ANSWER_OPTIONS = {
  answer: MANY,
  repeat: MANY,
  check: MANY,
  secret: MANY,
  edit: MANY,
  replace: MANY,
  with: MANY,
  defaults: { type: 'boolean' },
} as const

/** The `question` of an entry for an editor. */
const EDIT = 'edit'

const REPLACE_USAGE = '--replace and --with come in pairs: --replace OLD --with NEW'

interface Entry {
  question: string
  answer?: string
  check?: string[]
  secret?: string
  replace?: { old: string; new: string }[]
  repeat?: true
}

export interface Option {
  name: string
  value: string
}

/** The options that have a value, in the order given. Entries with the same words apply in that order. */
export function optionsIn(tokens: readonly { kind: string; name?: string; value?: string | undefined }[]): Option[] {
  return tokens.flatMap(({ name, value }) => (name !== undefined && value !== undefined ? { name, value } : []))
}

export async function entriesOf(options: readonly Option[]): Promise<Entry[]> {
  const entries: Entry[] = []
  for (const [index, option] of options.entries()) {
    const { name, value } = option
    if (name === 'edit') entries.push({ question: EDIT, answer: await readEdit(value) })
    else if (name === 'replace') addReplacement(entries, value, options[index + 1])
    else if (name === 'with') {
      if (options[index - 1]?.name !== 'replace') throw new UsageError(REPLACE_USAGE)
    } else if (name in ANSWER_OPTIONS) entries.push(entryOf(option))
  }
  return entries
}

/** Replacements in a row are one edit. */
function addReplacement(entries: Entry[], old: string, next: Option | undefined): void {
  if (next?.name !== 'with') throw new UsageError(REPLACE_USAGE)
  if (!entries.at(-1)?.replace) entries.push({ question: EDIT, replace: [] })
  entries.at(-1)?.replace?.push({ old, new: next.value })
}

function entryOf({ name, value: given }: Option): Entry {
  const [, question, value = ''] = /^([^=]*)=(.*)$/s.exec(given) ?? []
  if (!question?.trim()) {
    const form = { check: 'A,B', secret: 'VARIABLE' }[name] ?? 'VALUE'
    throw new UsageError(`--${name} takes QUESTION=${form}, where QUESTION is whole words of the question.`)
  }
  if (name === 'check') return { question, check: labelsOf(value) }
  if (name === 'secret') return { question, secret: value }
  return { question, answer: value, ...(name === 'repeat' && { repeat: true }) }
}

/** `\,` is a comma inside a label. */
export function labelsOf(list: string): string[] {
  const labels = list.split(/(?<!\\),/).map((label) => label.replaceAll('\\,', ',').trim())
  return labels.filter(Boolean)
}

async function readEdit(path: string): Promise<string> {
  return (await readTextFor('--edit', path)).replaceAll('\r\n', '\n')
}

/** A command that succeeded without its `--edit` has not done what it was told: git may have kept the old message. */
export function exitCodeWithEdits({ exitCode, fields }: Reply, flags: { edit?: unknown; replace?: unknown }): number {
  const unused = (fields.unused_answers ?? []) as string[]
  if (!(flags.edit || flags.replace) || exitCode !== EXIT_CODES.completed || !unused.includes(EDIT)) return exitCode
  console.error(
    `dsh-expect: No editor asked for the text of ${flags.edit ? '--edit' : '--replace'}, so it was not used.`,
  )
  return EXIT_CODES.failed
}
