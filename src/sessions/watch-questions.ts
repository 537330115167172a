import { describeQuestion } from '../dialogue/describe.js'
import { clip } from './clip.js'
import type { Session } from './session.js'

/** A notice can wake the agent, so it needs a longer quiet than a call does before it reports a question. */
const QUIET_MS = { strong: 200, weak: 1500 }

const LONGEST_QUESTION = 500

/** Calls `onQuestion`, with the words for a notice, when a program begins to wait for input between calls. */
export function watchForQuestions(session: Session, onQuestion: (words: string, question: string) => void): void {
  const { terminal, reader, shell } = session
  let known = false
  reader.on('seen', (cursor) => {
    known = cursor?.waiting === true
  })
  const stop = terminal.on('quiet', ({ sign, quietMs, settled, wait }) => {
    if (settled && wait === 'busy') known = false
    if (!sign || quietMs < QUIET_MS[sign] || known || reader.attending || session.person.hasKeyboard) return
    // A run reports its own pauses, and an idle kept shell waits only for its next command.
    if (session.liveRun || (shell && shell.state !== 'running')) return
    known = true
    // A run has just ended here, and has a notice of its own.
    if (session.runReader?.status) return
    const { text, described } = openQuestionOf(session)
    onQuestion(described ? `asks for input. ${described}` : 'waits for input.', text)
  })
  session.on('dispose', stop)
}

/** `text` is for the person. `described` adds the kind and the options, for the agent. */
export function openQuestionOf(session: Session): { text: string; described: string } {
  const question = session.question()
  const text = question?.text || session.prompt().trim()
  return { text, described: clip(question ? describeQuestion(question) : text, LONGEST_QUESTION) }
}
