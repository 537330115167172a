import type { Recipe } from '../engine/recipe/types.js'
import type { Resumption, Run, RunResult } from '../engine/run/types.js'
import { UsageError } from '../terminal/errors.js'
import type { Terminal } from '../terminal/types.js'
import { askPerson } from './ask.js'
import type { EscapeKey } from './escape-key.js'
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
  escapeKey: EscapeKey
  onResume(resumption: Resumption): void
}

/** Lets the person deal with a pause. False when they left without resuming the run. */
export function attendPause(pause: RunResult, attendance: Attendance): Promise<boolean> {
  const { recipe, run, terminal, view, signal, escapeKey } = attendance
  const diagnosis = describeResult(pause, recipe, view.mirrored)
  return view.withMirror(terminal, async (mirror, display) => {
    mirror.tell(diagnosis, pause.message ?? '')
    while (run.status === 'yielded') {
      const secret = run.secretRequest !== undefined
      const asking = { choices: pause.choices, secret, display, signal, escapeKey }
      const reply = run.needsAnswer || secret ? await askPerson(asking) : 'keyboard'
      const resumption = reply === 'keyboard' ? await lendKeyboard(mirror, pause, attendance) : reply
      if (!resumption || signal.aborted) return false
      if (secret && resumption.answer) terminal.secrets.add(resumption.answer)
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
export function attendKeptProgram({ terminal, view, signal, escapeKey }: Attendance): Promise<unknown> {
  return view.withMirror(terminal, (mirror) => {
    const passing = passKeyboard(terminal, { handBack: escapeKey, signal })
    mirror.tell(`dsh-expect: The recipe is done, and the keyboard is yours. ${escapeKey.name} closes the program.`)
    mirror.repeatPrompt()
    return passing
  })
}

async function lendKeyboard(
  mirror: Mirror,
  pause: RunResult,
  { run, terminal, signal, escapeKey }: Attendance,
): Promise<Resumption | undefined> {
  // Raw mode comes first, so that no key typed in reply to the note is echoed or edited by the person's terminal.
  const passing = passKeyboard(terminal, { handBack: escapeKey, signal, beforeInput: () => run.noteManualInput() })
  const note = `The keyboard is yours. ${escapeKey.name} hands it back to the recipe.`
  mirror.tell(note, `${note} ${pause.message ?? ''}`)
  mirror.repeatPrompt()
  return (await passing) === 'input_ended' ? undefined : {}
}
