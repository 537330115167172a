import type { WriteStream } from 'node:tty'
import type { Recipe } from '../engine/recipe/types.js'
import { untilStopped } from '../engine/run/start.js'
import type { Resumption, Run, RunResult } from '../engine/run/types.js'
import { duringPause } from '../library/lasting-pause.js'
import { drawScreen } from '../page/frame.js'
import { UsageError } from '../terminal/errors.js'
import type { Terminal } from '../terminal/types.js'
import { askPerson } from './ask.js'
import type { EscapeKey } from './escape-key.js'
import { dropKeys, passKeyboard } from './keyboard.js'
import type { Mirror } from './mirror.js'
import { describeResult } from './report.js'
import type { View } from './view.js'

const SECOND_SCREEN = '\x1b[?1049h'
const CLEAR = '\x1b[H\x1b[2J'

export interface Attendance {
  recipe: Recipe
  run: Run
  view: View
  signal: AbortSignal
  escapeKey: EscapeKey
  onResume(resumption: Resumption): void
}

/** Lets the person deal with the run's pause. Gives the pause as the result if they leave without resuming. */
export async function attendPause(attendance: Attendance): Promise<RunResult | undefined> {
  const { recipe, run, view, signal } = attendance
  const { terminal } = run
  if (run.status !== 'yielded' || !terminal) return undefined
  const pause = run.result()
  const seen = view.mirrors(terminal)
  const outcome = await duringPause(run, signal, (over) =>
    view.withMirror(terminal, async (mirror, display) => {
      if (!seen && terminal.fullScreen) display.write(screenOf(terminal))
      mirror.tell(describeResult(pause, recipe, seen), pause.message ?? '')
      if (await askUntilResumed(pause, { ...attendance, signal: over, terminal, mirror, display })) return 'resumed'
      if (!over.aborted) return 'left'
      if (!signal.aborted) mirror.tell('dsh-expect: What the recipe waited for has come, so it goes on by itself.')
      return 'cleared'
    }),
  )
  if (outcome === 'cleared' && !signal.aborted) {
    const stopDropping = dropKeys()
    await untilStopped(run)
    stopDropping()
  }
  return outcome === 'left' ? pause : undefined
}

interface Lending extends Attendance {
  terminal: Terminal
  mirror: Mirror
  display: WriteStream
}

async function askUntilResumed(pause: RunResult, lending: Lending): Promise<boolean> {
  const { run, terminal, mirror, display, signal, escapeKey } = lending
  for (;;) {
    const secret = run.secretRequest !== undefined
    const asking = { choices: pause.choices, secret, display, signal, escapeKey }
    const reply = run.needsAnswer ? await askPerson(asking) : 'keyboard'
    const resumption = reply === 'keyboard' ? await lendKeyboard(pause, lending) : reply
    if (!resumption || signal.aborted) return false
    if (secret && resumption.answer) terminal.secrets.add(resumption.answer)
    try {
      lending.onResume(resumption)
      run.resume(resumption)
      return true
    } catch (error) {
      if (!(error instanceof UsageError)) throw error
      mirror.tell(error.message)
    }
  }
}

/** Draws a full-screen program that the person has not been watching. */
function screenOf(terminal: Terminal): string {
  const drawing = drawScreen(terminal)
  return drawing.includes(SECOND_SCREEN) ? drawing.slice(drawing.indexOf(SECOND_SCREEN)) : CLEAR + drawing
}

/** After `finish: keep`, the program is the person's until it ends. */
export function attendKeptProgram(terminal: Terminal, { view, signal, escapeKey }: Attendance): Promise<unknown> {
  return view.withMirror(terminal, (mirror) => {
    const passing = passKeyboard(terminal, { handBack: escapeKey, signal })
    mirror.tell(`dsh-expect: The recipe is done, and the keyboard is yours. ${escapeKey.name} closes the program.`)
    mirror.repeatPrompt()
    return passing
  })
}

async function lendKeyboard(
  pause: RunResult,
  { run, terminal, mirror, signal, escapeKey }: Lending,
): Promise<Resumption | undefined> {
  // Raw mode comes first, so that no key typed in reply to the note is echoed or edited by the person's terminal.
  const passing = passKeyboard(terminal, { handBack: escapeKey, signal, beforeInput: () => run.noteManualInput() })
  const note = `The keyboard is yours. ${escapeKey.name} hands it back to the recipe.`
  mirror.tell(note, `${note} ${pause.message ?? ''}`)
  mirror.repeatPrompt()
  return (await passing) === 'input_ended' ? undefined : {}
}
