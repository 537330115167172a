import { accessSync, constants, existsSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { parseArgs } from 'node:util'
import { draftFrom } from '../../engine/draft/draft.js'
import { Journal } from '../../engine/draft/journal/journal.js'
import { movesSelection, splitKeystrokes } from '../../engine/draft/keystrokes.js'
import type { History } from '../../engine/draft/types.js'
import { DEFAULT_SIZE } from '../../engine/recipe/launch.js'
import { messageOf, UsageError } from '../../terminal/errors.js'
import { openTerminal } from '../../terminal/open.js'
import type { Input, Terminal } from '../../terminal/types.js'
import { EXIT_CODES } from '../exit-codes.js'
import { watchInterruptions } from '../interruption.js'
import { passKeyboard } from '../keyboard.js'
import { followSize, Mirror, sizeOf } from '../mirror.js'
import { PipedOutput } from '../piped-output.js'

const OPTIONS = { output: { type: 'string', short: 'o' } } as const

/** How long a piped line waits for the program to ask for it. */
const PIPED_PATIENCE_MS = 5000

export async function run(args: string[]): Promise<number> {
  const { values, positionals: argv } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  if (argv.length === 0) throw new UsageError('Expected a command, as in: dsh-expect record -o init.yaml -- npm init')
  const file = values.output
  if (file !== undefined) assertCanCreate(file)

  const interruption = watchInterruptions()
  try {
    const { yaml, notes } = draftFrom(await lendProgram(argv, interruption.signal))
    for (const note of notes) console.error(`dsh-expect: ${note}`)
    return deliver(yaml, file)
  } finally {
    interruption.end()
  }
}

/** Refuses before the person has typed anything in vain. */
function assertCanCreate(file: string): void {
  if (file === '') throw new UsageError('Expected a file name after -o, found nothing.')
  if (existsSync(file)) throw new UsageError(`${file} exists. Remove it, or give -o another name.`)
  try {
    accessSync(`${dirname(file)}/`, constants.W_OK)
  } catch (error) {
    throw new UsageError(`Cannot write ${file}: ${messageOf(error)}`)
  }
}

async function lendProgram(argv: string[], signal: AbortSignal): Promise<History> {
  const cwd = process.cwd()
  const size = sizeOf(process.stderr) ?? DEFAULT_SIZE
  const terminal = openTerminal({ argv, cwd, env: process.env, size, tty: true })
  const journal = new Journal(terminal, { argv, cwd }, { keyboard: true })
  const stopShowing = show(terminal)
  try {
    let typed = Promise.resolve()
    const type = (text: string) => (typed = typeAtPace(terminal, text))
    if ((await passKeyboard(terminal, { signal, type })) === 'input_ended') await untilIdle(terminal, signal, typed)
    return journal.history()
  } finally {
    stopShowing()
    if (!terminal.exit) await terminal.close()
  }
}

/** Lines and keys that come all at once are typed one by one, so that the journal sees which question took each. */
function typeAtPace(terminal: Terminal, text: string): Promise<void> {
  const isBurst = /.[\r\n]/s.test(text) && !text.includes('\x1b[200~')
  if (process.stdin.isTTY && !isBurst) return terminal.input({ kind: 'raw', text })
  const strokes = splitKeystrokes(text)
  const keys = strokes.flatMap((stroke) => ('key' in stroke ? stroke.key : 'text' in stroke ? [...stroke.text] : []))
  const input: Input = keys.some(movesSelection) ? { kind: 'keys', keys } : { kind: 'text', text }
  return terminal.input(input, { patienceMs: process.stdin.isTTY ? undefined : PIPED_PATIENCE_MS })
}

/** On standard error, since the recipe may go to standard output. */
function show(terminal: Terminal): () => void {
  const { stderr } = process
  if (!stderr.isTTY) {
    const piped = new PipedOutput(terminal, stderr)
    return () => piped.close()
  }
  const mirror = new Mirror(terminal, stderr)
  const stopFollowing = followSize(terminal, stderr)
  return () => {
    stopFollowing()
    mirror.close()
  }
}

/** Once piped input has run out, a program that asks for more would wait for ever. */
async function untilIdle(terminal: Terminal, signal: AbortSignal, typed: Promise<void>): Promise<void> {
  await typed.catch(() => {})
  return new Promise((resolve) => {
    const finish = () => {
      stopProbing()
      resolve()
    }
    const stopProbing = terminal.on('quiet', ({ sign }) => sign && finish())
    terminal.on('exit', finish)
    signal.addEventListener('abort', finish)
    if (terminal.exit || signal.aborted) finish()
  })
}

function deliver(yaml: string, file: string | undefined): number {
  try {
    if (file === undefined) process.stdout.write(yaml)
    else writeFileSync(file, yaml, { flag: 'wx' })
  } catch (error) {
    console.error(`dsh-expect: Cannot write ${file} (${messageOf(error)}), so here is the recipe.`)
    process.stdout.write(yaml)
    return EXIT_CODES.failed
  }
  if (file !== undefined) console.error(`dsh-expect: wrote ${file}`)
  return EXIT_CODES.completed
}
