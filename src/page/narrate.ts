import type { Run } from '../engine/run/types.js'
import { promptOf } from '../sessions/ask-user.js'
import { describeExit } from '../sessions/notices.js'
import type { SecretRequest } from '../sessions/person.js'
import { CLOSED_BY_CALLER, type Session } from '../sessions/session.js'
import type { Exit } from '../terminal/transport.js'
import { describeProgress } from '../tools/results/run-text.js'
import { problemOf } from './describe.js'
import type { TimelineEvent } from './protocol.js'
import type { Timeline } from './timeline.js'

/** Writes all that happens in a session to its timeline, except for input and output. */
export function narrate(session: Session, timeline: Timeline): void {
  const { terminal, person } = session
  session.on('command', (typed, end) => {
    const event = timeline.add({ title: 'The agent ran', typed })
    void end.then((exit) => timeline.change(event, { note: `It ${describeExit(exit)}.`, tone: toneOf(exit) }))
  })
  // A recipe that started its own program is named in the heading.
  let isInHeading = session.origin.command === undefined
  session.on('run', (run, typed) => {
    if (!isInHeading) timeline.add({ title: 'The agent began a recipe', typed, note: session.runReader?.recipe })
    isInHeading = false
    narrateRun(session, run, timeline)
  })
  person.on('request', (request) => narrateRequest(request, timeline))

  let hadKeyboard = false
  person.on('change', () => {
    if (person.hasKeyboard === hadKeyboard) return
    hadKeyboard = person.hasKeyboard
    if (!terminal.exit) timeline.add({ title: hadKeyboard ? 'You took the keyboard' : 'The keyboard went back' })
  })

  let closedByUs = false
  terminal.on('closing', () => {
    closedByUs = true
  })
  terminal.on('exit', (exit) => {
    const { killed } = session
    if (killed === CLOSED_BY_CALLER) timeline.add({ title: 'Closed' })
    else if (killed) timeline.add({ title: 'Ended', note: `It was ended because ${killed}.`, tone: 'bad' })
    // If its recipe closed the program, the exit code means nothing.
    else if (!closedByUs && session.hasProgram) {
      timeline.add({ title: `The program ${describeExit(exit)}`, tone: toneOf(exit) })
    }
  })
}

const toneOf = ({ code }: Exit) => (code === 0 ? 'good' : 'bad')

function narrateRun(session: Session, run: Run, timeline: Timeline): void {
  run.on('say', (note) => timeline.add({ title: 'The recipe said', note }))

  let anyFailed = false
  let counts: TimelineEvent | undefined
  run.on('progress', (progress) => {
    anyFailed ||= progress.failed > 0
    if (!counts || progress.done === 0) counts = timeline.add({ title: 'The recipe ran programs' })
    timeline.change(counts, { note: describeProgress(progress), tone: progress.failed > 0 ? 'bad' : undefined })
  })

  run.on('stop', () => {
    const note = problemOf(session)
    if (run.failures) timeline.add({ title: 'The recipe completed with failures', note, tone: 'bad' })
    else if (run.status === 'completed')
      timeline.add({ title: 'The recipe completed', tone: anyFailed ? 'plain' : 'good' })
    else if (run.status === 'failed') timeline.add({ title: 'The recipe failed', note, tone: 'bad' })
    else {
      const { shown } = session
      const question = run.reason === 'manual_input' ? undefined : shown.markers.hide(promptOf(shown))
      timeline.add({ title: 'The recipe paused', question, note, tone: 'waiting' })
    }
  })
}

function narrateRequest({ from, reason, outcome }: SecretRequest, timeline: Timeline): void {
  timeline.add({ title: `The ${from} asked you`, note: reason, tone: 'waiting' })
  void outcome.then((end) => {
    if (end === 'declined') timeline.add({ title: 'You declined', tone: 'bad' })
    if (end === 'unreachable') timeline.add({ title: 'The request closed unanswered' })
  })
}
