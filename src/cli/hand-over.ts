import { createInterface } from 'node:readline'
import type { WriteStream } from 'node:tty'
import type { Recipe } from '../engine/recipe/types.js'
import type { Resumption, Run, RunResult } from '../engine/run/types.js'
import { UsageError } from '../terminal/errors.js'
import type { Terminal } from '../terminal/types.js'
import { passKeyboard } from './keyboard.js'
import type { Mirror } from './mirror.js'
import { describeResult } from './report.js'
import type { View } from './view.js'

export interface Attendance {
  recipe: Recipe
  run: Run
  terminal: Terminal
  view: View
  signal: AbortSignal
  onResume(resumption: Resumption): void
}

const KEYBOARD_NOTE = 'The keyboard is yours. Ctrl+] hands it back to the recipe.'

/** Lets the person deal with a pause. False when they left without resuming the run. */
export function attendPause(pause: RunResult, attendance: Attendance): Promise<boolean> {
  const { recipe, run, terminal, view, signal } = attendance
  const diagnosis = describeResult(pause, recipe, view.mirrored)
  return view.withMirror(terminal, async (mirror, display) => {
    mirror.tell(diagnosis, pause.message ?? '')
    while (run.status === 'yielded') {
      const reply = run.needsAnswer ? await ask(pause.choices, display, signal) : 'keyboard'
      const resumption = reply === 'keyboard' ? await lendKeyboard(mirror, pause, attendance) : reply
      if (!resumption || signal.aborted) return false
      try {
        attendance.onResume(resumption)
        run.resume(resumption)
        return true
      } catch (error) {
        if (!(error instanceof UsageError)) throw error
        mirror.tell(error.message)
      }
    }
    return true
  })
}

/** After `finish: keep`, the program is the person's until it ends. */
export function attendKeptProgram({ terminal, view, signal }: Attendance): Promise<unknown> {
  return view.withMirror(terminal, (mirror) => {
    const passing = passKeyboard(terminal, { handBack: true, signal })
    mirror.tell('dsh-expect: The recipe is done, and the keyboard is yours. Ctrl+] closes the program.')
    mirror.repeatPrompt()
    return passing
  })
}

async function lendKeyboard(
  mirror: Mirror,
  pause: RunResult,
  { run, terminal, signal }: Attendance,
): Promise<Resumption | undefined> {
  // Raw mode comes first, so that no key typed in reply to the note is echoed or edited by the person's terminal.
  const passing = passKeyboard(terminal, { handBack: true, signal, beforeInput: () => run.noteManualInput() })
  mirror.tell(KEYBOARD_NOTE, `${KEYBOARD_NOTE} ${pause.message ?? ''}`)
  mirror.repeatPrompt()
  return (await passing) === 'input_ended' ? undefined : {}
}

/** Reads one line. Ctrl+] asks for the keyboard instead, and Ctrl+D gives nothing. */
function ask(
  choices: readonly string[] | undefined,
  output: WriteStream,
  signal: AbortSignal,
): Promise<Resumption | 'keyboard' | undefined> {
  const { stdin } = process
  const reader = createInterface({ input: stdin, output, signal, terminal: true })
  return new Promise((resolve) => {
    const finish = (reply?: Resumption | 'keyboard') => {
      resolve(reply)
      stdin.off('keypress', onKey)
      reader.off('close', finish).close()
      if (typeof reply !== 'object') output.write('\n')
    }
    const onKey = (key: string | undefined) => key === '\x1d' && finish('keyboard')
    stdin.on('keypress', onKey)
    reader.on('close', finish).on('SIGINT', () => process.kill(process.pid, 'SIGINT'))
    reader.question(`Answer${choices ? ` [${choices.join('/')}]` : ''}, or Ctrl+] for the keyboard: `, (answer) =>
      finish({ answer }),
    )
  })
}
