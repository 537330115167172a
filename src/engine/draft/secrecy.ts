import type { Piece } from '../../terminal/pieces.js'
import { asksYesOrNo, isQuestion, stableFragments } from './stable-text.js'
import type { Snapshot } from './types.js'

const SECRET_WORDS =
  /pass ?(?:word|phrase|code|wd|wort)|\b(?:pin|otp|secret|token)\b|(?:api|access|licen[cs]e)[ _-]?key|(?:verification|one-time|security) code|mot de passe|contraseña|пароль|密码|口令|パスワード/i
/** A form puts its question at most this far above the end of its output. */
const FORM_ROWS = 3

function namesSecret(line: string): boolean {
  const shellPrompt = /[$#%]\s*$/.test(line)
  return !shellPrompt && !asksYesOrNo(line) && SECRET_WORDS.test(stableFragments(line).join(' '))
}

/** Whether the program's own words ask for a secret. */
export function asksForSecret({ lines, prompt, screen, question }: Snapshot): boolean {
  if (question?.kind === 'password') return true
  if (question && question.kind !== 'text') return false
  if (screen?.full) {
    // An editor full of code that mentions a token asks for nothing.
    if (question?.text) return namesSecret(question.text)
    return hasSecretField(screen.text)
  }
  return /\p{L}|[$#%]\s*$|>>>|\.{3}/u.test(prompt) ? namesSecret(prompt) : lines.slice(-FORM_ROWS).some(namesSecret)
}

/** Whether a row of a form is labelled as a secret. */
export function hasSecretField(screen: string): boolean {
  return screen.split('\n').some((row) => namesSecret(row) && (isQuestion(row) || /[\u2500-\u257f]/.test(row)))
}

/** Whether output holds a password prompt that is over, so that something typed ahead must have answered it. */
export function passedSecretPrompt(printed: string): boolean {
  return printed
    .split('\n')
    .slice(0, -1)
    .some((line) => line.includes(':') && namesSecret(line.slice(0, line.indexOf(':'))))
}

/** What a program printed while, and after, text was typed. */
export interface Reaction {
  printed: string
  /** It moved about the screen, so its first line says nothing. */
  redrew: boolean
  /** It went back within a line, or erased. */
  edited: boolean
}

export function movesOffLine(piece: Piece): boolean {
  return typeof piece !== 'string' && (piece.op === 'up' || piece.op === 'row' || piece.op === 'restore')
}

/** Whether the program let the text be seen. Echo flags cannot tell: they are off under ssh and every line editor. */
export function wasShown(text: string, { printed, redrew, edited }: Reaction, typedAhead: boolean): boolean {
  // A line editor puts its prompts between the lines of a paste.
  const lines = text.split('\n').filter((line) => line.trim())
  if (lines.length > 1) return lines.some((line) => wasShown(line, { printed, redrew: true, edited }, typedAhead))
  const wanted = text.replace(/\s/g, '')
  if (redrew || typedAhead) return printed.replace(/\s/g, '').includes(wanted)
  const [firstLine = ''] = printed.split('\n', 1)
  if (!edited) return firstLine.replace(/\s/g, '').includes(wanted)
  // Corrections and a line editor's repainting come between the characters.
  let at = 0
  return [...wanted].every((character) => {
    at = firstLine.indexOf(character, at) + 1
    return at > 0
  })
}

/** Whether the program printed a star or a dot in place of each character. */
export function wasStarred(text: string, { printed, redrew }: Reaction): boolean {
  const [firstLine = ''] = printed.split('\n', 1)
  const stars = (redrew ? printed : firstLine).match(/[*•●▪]/g)?.length ?? 0
  return text.length > 1 && stars >= [...text].length && !text.includes('*') && !printed.includes(text)
}
