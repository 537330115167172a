import type { Exit } from '../terminal/transport.js'
import type { Advice } from './advice.js'
import { clip } from './clip.js'
import type { Host } from './host.js'
import type { Session } from './session.js'
import { openQuestionOf, watchForQuestions } from './watch-questions.js'

const LONGEST_MESSAGE = 500

/** Tells the caller, once, what ended, paused or began to ask while no call was waiting. */
export function sendNotices(session: Session, notify: NonNullable<Host['notify']>, advice: Advice): void {
  const { reader } = session
  let told: string | undefined
  let takeBack: (() => void) | undefined
  let check: NodeJS.Immediate | undefined

  function withdraw(): void {
    takeBack?.()
    takeBack = undefined
  }

  function tell(): void {
    check = undefined
    const news = newsOf(session, advice)
    if (!news || news === told || reader.attending || !reader.wantsNotices) return
    told = news
    withdraw()
    const { details = '', question } = pauseOf(session) ?? {}
    takeBack = notify(news + details, question)
  }

  watchForQuestions(session, (words, question) => {
    if (!reader.wantsNotices) return
    withdraw()
    takeBack = notify(`${session.id} (${session.label}) ${words}\nAnswer with ${advice.type(session.id)}.`, question)
  })

  // An exit and the end of the run that awaited it come in one turn, and make one notice.
  const tellSoon = () => {
    check ??= setImmediate(tell)
  }
  session.on('change', tellSoon)
  reader.on('left', tellSoon)
  reader.on('seen', () => {
    told = newsOf(session, advice)
    withdraw()
  })
  session.on('resume', () => {
    told = undefined
    withdraw()
  })
  session.on('dispose', () => clearImmediate(check))
}

function newsOf(session: Session, advice: Advice): string | undefined {
  const { person, id, label } = session
  const state = stateOf(session, advice)
  return person.news.length > 0 ? [state ?? `${id} (${label}):`, ...person.news].join(' ') : state
}

function stateOf(session: Session, advice: Advice): string | undefined {
  const { runReader, exit, terminal } = session
  const subject = `${session.id} (${session.label})`
  if (runReader?.status) {
    const { status, reason } = runReader.run
    if (status === 'running') return undefined
    const state = `${status === 'yielded' ? 'paused' : status}${reason ? ` (${reason})` : ''}`
    const ended = status === 'yielded' && exit ? `, and the program ${describeExit(exit)}` : ''
    return `${subject}: the recipe ${state}${ended}. Call ${advice.resume(session.id)}.`
  }
  if (!exit) return undefined
  const what = session.killed ? `was ended because ${session.killed}` : describeExit(exit)
  return `${subject}${terminal.exit ? '' : ': the command'} ${what}. Read its output with ${advice.read(session.id)}.`
}

/** What a paused run, or its program, asks. */
function pauseOf({ liveRun: run, shown, markers }: Session): { details: string; question: string } | undefined {
  if (run?.status !== 'yielded' || run.reason === 'manual_input') return undefined
  const message = clip(markers.hide(run.stopMessage ?? ''), LONGEST_MESSAGE)
  const { text, described } = openQuestionOf(shown)
  const details = [message, described].map((line) => line && `\n${line}`).join('')
  return { details, question: run.reason === 'asked' ? message : text }
}

export function describeExit({ code, signal }: Exit): string {
  return signal ? `was killed by ${signal}` : `exited with code ${code}`
}
