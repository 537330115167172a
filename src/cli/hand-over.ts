import type { WriteStream } from 'node:tty'
import type { Recipe } from '../engine/recipe/types.js'
import { untilStopped } from '../engine/run/follow.js'
import type { Resumption, Run, RunResult } from '../engine/run/types.js'
import { UsageError } from '../terminal/errors.js'
import type { Terminal } from '../terminal/types.js'
import { askPerson } from './ask.js'
import type { EscapeKey } from './escape-key.js'
import { dropKeys, passKeyboard } from './keyboard.js'
import { drawOnTerminal, type Mirror } from './mirror.js'
import { describeResult } from './report.js'
import type { View } from './view.js'

export interface HandOverOptions {
  recipe: Recipe
  run: Run
  view: View
  /** Aborts when the command is interrupted. */
  signal: AbortSignal
  escapeKey: EscapeKey
}

/** Lets the person deal with the run's pause, until it is `over` or they leave. */
export async function handOverPause(pause: RunResult, over: AbortSignal, options: HandOverOptions): Promise<void> {
  const { recipe, run, view, signal, escapeKey } = options
  if (over.aborted) return
  const terminal = run.terminal as Terminal
  const seen = view.mirrors(terminal)

  async function lendKeyboard(mirror: Mirror): Promise<Resumption | undefined> {
    // Raw mode comes first, so that no key typed in reply to the note is echoed or edited by the person's terminal.
    const beforeInput = () => run.noteManualInput()
    const passing = passKeyboard(terminal, { handBack: escapeKey, signal: over, beforeInput })
    const note = `The keyboard is yours. ${escapeKey.name} hands it back to the recipe.`
    mirror.tell(note, `${note} ${pause.message ?? ''}`)
    mirror.repeatPrompt()
    return (await passing) === 'input_ended' ? undefined : {}
  }

  /** False if the person did not resume the run. */
  async function askUntilResumed(mirror: Mirror, display: WriteStream): Promise<boolean> {
    const asking = { choices: pause.choices, secret: run.secretRequest !== undefined, display, signal: over, escapeKey }
    for (;;) {
      const reply = run.needsAnswer ? await askPerson(asking) : 'keyboard'
      const resumption = reply === 'keyboard' ? await lendKeyboard(mirror) : reply
      if (!resumption || over.aborted) return false
      try {
        run.resume(resumption)
        return true
      } catch (error) {
        if (!(error instanceof UsageError)) throw error
        mirror.tell(error.message)
      }
    }
  }

  const cleared = await view.withMirror(terminal, async (mirror, display) => {
    if (!seen && terminal.fullScreen) display.write(drawOnTerminal(terminal))
    mirror.tell(describeResult(pause, recipe, seen), pause.message ?? '')
    if ((await askUntilResumed(mirror, display)) || !over.aborted || signal.aborted) return false
    mirror.tell('dsh-expect: What the recipe waited for has come, so it goes on by itself.')
    return true
  })
  if (cleared) await untilStopped(run).then(dropKeys())
}

/** After `finish: keep`, the program is the person's until it ends. */
export function handOverProgram(terminal: Terminal, { view, signal, escapeKey }: HandOverOptions): Promise<unknown> {
  return view.withMirror(terminal, (mirror) => {
    const passing = passKeyboard(terminal, { handBack: escapeKey, signal })
    mirror.tell(`dsh-expect: The recipe is done, and the keyboard is yours. ${escapeKey.name} closes the program.`)
    mirror.repeatPrompt()
    return passing
  })
}
