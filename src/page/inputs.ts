import { trackerOf } from '../dialogue/tracker/tracker.js'
import { splitKeystrokes } from '../engine/draft/keystrokes.js'
import type { Session } from '../sessions/session.js'
import { isMarkedSecret, type Secrets } from '../terminal/secrets.js'
import type { Input } from '../terminal/types.js'
import type { TimelineEvent } from './protocol.js'
import type { Timeline } from './timeline.js'
import { TypedLine, type Typist } from './typed-line.js'

/**
 * Adds each answer and each other line of input to the timeline, with who gave it. What a recipe types at a password
 * prompt goes into `passwords`. Returns the function that brings the last line up to date, for when somebody looks.
 */
export function noteInputs(session: Session, timeline: Timeline, passwords: Secrets): () => void {
  const { terminal, person, markers } = session
  const keep = (text: string) => passwords.add(text)
  let input: Input | undefined
  let typist: Typist = 'The agent'
  let line: TypedLine | undefined
  let pastedLines = 0
  /** While a question is being answered by meaning: the keys that this has taken so far. */
  let attempt: TimelineEvent[] | undefined
  /** A recipe types the person's private answer for them, some time after they gave it. */
  let awaitsPrivateAnswer = false

  person.on('request', ({ outcome }) => {
    awaitsPrivateAnswer = true
    void outcome.then((end) => {
      awaitsPrivateAnswer &&= end === 'answered'
    })
  })

  terminal.on('input', (next) => {
    const isPrivate = awaitsPrivateAnswer && isMarkedSecret(next)
    if (isPrivate) awaitsPrivateAnswer = false
    typist = person.hasKeyboard || isPrivate ? 'You' : driverOf(session)
    // A kept shell's commands have events of their own, and a recipe's helpers mean nothing to a reader.
    const isOurs = next.kind === 'raw' ? !next.byPerson : 'text' in next && markers.rename(next.text) !== next.text
    const deed = deedOf(next)
    input = isOurs || deed ? undefined : next
    pastedLines = input?.kind === 'paste' ? input.text.trimEnd().split(/\r\n?|\n/).length : 0
    if (pastedLines > 1) closeLine()
    if (!deed) return
    closeLine()
    const event = timeline.add({ title: `${typist} ${deed.verb}`, typed: deed.object })
    attempt?.push(event)
  })

  terminal.on('beforeWrite', (text) => {
    if (!input) return
    // A very long line is written in pieces, with a Ctrl+D after each.
    const own = input.kind === 'paste' ? text.replaceAll('\x04', '') : text
    for (const stroke of splitKeystrokes(own)) {
      if (pastedLines > 1 && line?.isEntered) {
        // The first line stands for the whole paste.
        timeline.change(line.event, { note: `It is the first of ${pastedLines} pasted lines.` })
        input = undefined
        return
      }
      if (!line?.goesOnWith(typist, isMarkedSecret(input))) {
        line?.close()
        line = new TypedLine(
          session,
          timeline,
          typist,
          isMarkedSecret(input),
          typist === 'The recipe' ? keep : () => {},
        )
        attempt?.push(line.event)
      }
      line.add(stroke)
    }
  })

  function closeLine(): void {
    line?.close()
    line = undefined
  }

  const tracker = trackerOf(terminal)
  tracker.on('attempt', () => {
    closeLine()
    attempt = []
  })
  // The answer takes the place of its keys. Those of an attempt that was refused stay.
  tracker.on('answer', ({ shown: { question, answer } }) => {
    closeLine()
    const facts = {
      title: `${driverOf(session)} answered`,
      question: markers.hide(question),
      typed: answer || '‹Enter›',
    }
    const [first, ...others] = attempt?.splice(0) ?? []
    for (const event of others) timeline.remove(event)
    if (first) timeline.change(first, facts)
    else timeline.add(facts)
  })
  tracker.on('attemptEnd', () => {
    attempt = undefined
  })
  return () => line?.show()
}

/** For an input whose bytes would mean nothing to a reader. */
function deedOf(input: Input): { verb: string; object?: string } | undefined {
  if (input.kind === 'edit') return { verb: 'answered the editor' }
  if (input.kind === 'signal') return { verb: 'sent', object: input.signal }
  if (input.kind !== 'keys' || input.click === undefined) return undefined
  const { click } = input
  return { verb: 'clicked', object: 'text' in click ? click.text : `row ${click.at[0]}, column ${click.at[1]}` }
}

const driverOf = ({ run }: Session): Typist => (run?.status === 'running' ? 'The recipe' : 'The agent')
