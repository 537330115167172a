import { isQuestion, takesCommands } from './stable-text.js'
import type { OpenQuestion, Snapshot } from './types.js'

/** At the prompt of a shell or an interpreter, which takes one command after another. */
export function atCommandPrompt(snapshot: Snapshot | undefined): boolean {
  return (
    snapshot !== undefined &&
    takesCommands(snapshot.prompt) &&
    !snapshot.question?.options &&
    !isQuestion(snapshot.question?.text ?? '')
  )
}

export function isMenu({ kind }: OpenQuestion): boolean {
  return kind !== 'text' && kind !== 'password'
}
