import { describeExit } from '../tools/results/text.js'
import type { Host, ToolNames } from '../tools/types.js'
import type { Session } from './session.js'

/** Tells the caller, once, what ended or paused while no call was waiting. */
export function sendNotices(session: Session, notify: NonNullable<Host['notify']>, names: ToolNames): void {
  let told: string | undefined
  let takeBack: (() => void) | undefined
  let check: NodeJS.Immediate | undefined

  function withdraw(): void {
    takeBack?.()
    takeBack = undefined
  }

  function tell(): void {
    check = undefined
    const news = newsOf(session, names)
    if (!news || news === told || session.attended || !session.notify) return
    told = news
    withdraw()
    takeBack = notify(news)
  }

  // An exit and the end of the run that awaited it come in one turn, and make one notice.
  session.on('change', () => {
    check ??= setImmediate(tell)
  })
  session.on('seen', () => {
    told = newsOf(session, names)
    withdraw()
  })
  session.on('dispose', () => {
    session.notify = false
    clearImmediate(check)
  })
}

function newsOf(session: Session, names: ToolNames): string | undefined {
  const { run, exit, terminal } = session
  const subject = `${session.id} (${session.label})`
  if (run && !run.reported) {
    const { status, reason } = run.run
    if (status === 'running') return undefined
    const state = `${status === 'yielded' ? 'paused' : status}${reason ? ` (${reason})` : ''}`
    const ended = status === 'yielded' && exit ? `, and the program ${describeExit(exit)}` : ''
    return `${subject}: the recipe ${state}${ended}. Call ${names.run_recipe} with its job_id.`
  }
  if (!exit) return undefined
  const what = session.killed ? `was ended because ${session.killed}` : describeExit(exit)
  return `${subject}${terminal.exit ? '' : ': the command'} ${what}. Read its output with ${names.write_stdin}.`
}
