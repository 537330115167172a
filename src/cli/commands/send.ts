import { parseArgs } from 'node:util'
import { UsageError } from '../../terminal/errors.js'
import { ANSWER_OPTIONS, entriesOf, exitCodeWithEdits, labelsOf, type Option, optionsIn } from '../client/answers.js'
import { callHolder } from '../client/call.js'
import { nameAndRest, WAIT_FOR_OPTION, WAIT_OPTIONS, waitArguments } from '../client/options.js'
import { secretsOf } from '../secret-variables.js'

const MANY = { type: 'string', multiple: true } as const

const OPTIONS = {
  ...ANSWER_OPTIONS,
  ...WAIT_OPTIONS,
  ...WAIT_FOR_OPTION,
  keys: MANY,
  type: MANY,
  paste: MANY,
  select: MANY,
  click: MANY,
  'click-at': MANY,
  signal: MANY,
  'reuse-answers': { type: 'boolean' },
  screen: { type: 'boolean' },
} as const

const SUBMITS = /[\r\n]$|^(?:enter|return|ctrl\+[cd])(?:\*\d+)?$/i

export async function run(args: string[]): Promise<number> {
  const { values: flags, tokens } = parseArgs({ args, options: OPTIONS, allowPositionals: true, tokens: true })
  const { positionals, keys } = sortWords(tokens)
  const [name, text] = nameAndRest(positionals, 1, 'send NAME TEXT')
  if (text !== undefined && flags.type) throw new UsageError('Give TEXT or --type, not both.')
  const options = optionsIn(tokens)
  const atOpenQuestion = options.filter(isForOpenQuestion)
  const sole = (option: string, among = options) => soleValue(option, among)
  const check = sole('check', atOpenQuestion)
  const answers = await entriesOf(options.filter((option) => !isForOpenQuestion(option)))
  const input = {
    chars: text === undefined ? sole('type') : `${text}\n`,
    keys: keys.length > 0 ? keys : undefined,
    paste: sole('paste'),
    select: sole('select'),
    click: sole('click'),
    click_at: cellOf(sole('click-at')),
    signal: sole('signal'),
    check: check === undefined ? undefined : labelsOf(check),
    secret: sole('secret', atOpenQuestion),
    answers: answers.length > 0 ? answers : undefined,
    defaults: flags.defaults,
    reuse_answers: flags['reuse-answers'],
  }
  if (!Object.values(input).some(Boolean)) {
    throw new UsageError(
      `Nothing to send. \`dsh-expect send ${name} ''\` presses Enter, and \`dsh-expect read ${name}\` only waits.`,
    )
  }
  const secrets = secretsOf([input.secret, ...answers.map(({ secret }) => secret)])
  const call = { ...input, ...waitArguments(flags), screen: flags.screen }
  // Scripts go by the exit code, so after an Enter we wait through silent work. A half-typed line starts none.
  const typed = [input.chars, input.paste, ...keys].filter(Boolean)
  const patient = typed.length === 0 || typed.some((each = '') => SUBMITS.test(each))
  const request = { type: 'call', tool: 'write_stdin', args: call, secrets, types: true, patient } as const
  const reply = await callHolder(name, request, flags)
  return exitCodeWithEdits(reply, flags)
}

/** The words after `--keys` are all keys. Otherwise `--keys Down Enter` would type the text "Enter". */
function sortWords(tokens: readonly { kind: string; name?: string; value?: string | undefined }[]) {
  const positionals: string[] = []
  const keys: string[] = []
  let inKeys = false
  for (const { kind, name, value = '' } of tokens) {
    inKeys = kind === 'positional' ? inKeys && positionals.length > 0 : name === 'keys'
    // A comma parts keys, unless it is one.
    if (inKeys) keys.push(...value.split(/(?<=[^\s,+])(?:,\s*|\s+)(?=\S)/))
    else if (kind === 'positional') positionals.push(value)
  }
  return { positionals, keys }
}

/** Without `QUESTION=`, these two are meant for the question that is open. */
function isForOpenQuestion({ name, value }: Option): boolean {
  return (name === 'check' || name === 'secret') && !value.includes('=')
}

function soleValue(option: string, among: readonly Option[]): string | undefined {
  const given = among.filter(({ name }) => name === option)
  if (given.length > 1) throw new UsageError(`--${option} is given twice. Use a send for each.`)
  return given[0]?.value
}

function cellOf(text: string | undefined): number[] | undefined {
  if (text === undefined) return undefined
  if (/^\d+,\d+$/.test(text)) return text.split(',').map(Number)
  throw new UsageError(`--click-at takes ROW,COL, counted from 1. Found ${JSON.stringify(text)}.`)
}
