import { aroundCaret } from '../layout/caret.js'
import { Refused } from '../outcome.js'
import { MASKS } from '../words/wording.js'
import type { Attempt } from './attempt.js'
import { yesOrNo } from './pick.js'

const LONGEST_DEFAULT = 2000
// So much of a text that scrolls sideways in its field must be in view.
const SHORTEST_TAIL = 8

const squeeze = (text: string): string => text.replace(/\s+/g, '').toLowerCase().normalize()
const lettersOf = (text: string): string => squeeze(text).replace(/[^\p{L}\p{N}]/gu, '')
const beforeCaret = (attempt: Attempt): string => aroundCaret(attempt.view.area)?.before ?? ''

/** Types an answer in place of what the field holds, sees it there, and confirms. */
export async function typeAnswer(attempt: Attempt, text: string): Promise<void> {
  if (await fill(attempt, text)) await attempt.enter()
  else attempt.taken()
}

/** False if the program took the text without waiting for Enter. */
export async function fill(attempt: Attempt, text: string): Promise<boolean> {
  if (/[\0-\x08\x0a-\x1f\x7f]/.test(text)) {
    throw new Refused('not_taken', 'the answer has a line break or a control character, which a field cannot take')
  }
  const { terminal, asked, options } = attempt
  const modes = terminal.lineModes()
  const secret = options.secret === true
  if (!terminal.tty || (modes?.canonical && !modes.echo)) {
    await attempt.type({ kind: 'text', text, secret })
    return true
  }
  const { value = '', doubtful = false, bare = false } = asked.field ?? {}
  // A question that takes one key would take Backspace for its answer, so it gets that key first.
  const erasesLater = !value && doubtful && bare && text.length === 1
  if (secret && modes?.echo && !options.visible) await terminal.echoIsOff()
  else if (value || (doubtful && !erasesLater && !modes?.echo)) await erase(attempt)
  if (secret || asked.kind === 'password') return await fillHidden(attempt, text)
  if (!(await typeAndSee(attempt, text))) return false
  if (erasesLater && !modes?.echo) {
    await erase(attempt)
    if (!(await typeAndSee(attempt, text))) return false
  }
  await clearAhead(attempt)
  return true
}

async function typeAndSee(attempt: Attempt, text: string): Promise<boolean> {
  const { terminal, asked } = attempt
  const modes = terminal.lineModes()
  const before = beforeCaret(attempt)
  let typed = ''
  for (const piece of piecesOf(text, modes)) {
    typed += piece
    await attempt.type({ kind: 'text', text: piece })
    const shown = () => shows(attempt, before, typed)
    const gone = () => hasMovedOn(attempt, before, modes?.canonical)
    await attempt.until(() => shown() || gone())
    // A program that takes one key echoes it first, and only then shows that the question is over.
    const mayEnd = typed === piece ? asked.field?.bare || asked.kind === 'confirm' : modes?.echo
    if (!shown() || (mayEnd && !modes?.canonical)) await attempt.settle()
    if (shown() && terminal.lineModes()?.canonical === modes?.canonical) continue
    if (!gone()) throw attempt.notTaken('the field does not show the answer as it was typed')
    if (typed === text || yesOrNo(text)) return false
    throw new Refused('not_taken', `the program took "${typed}" as the whole answer, and the rest was not typed`)
  }
  return true
}

/** The first key goes alone, in case it is the only one that the question takes. */
function piecesOf(text: string, modes: { canonical: boolean; echo: boolean } | undefined): string[] {
  const [first = '', ...rest] = [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment)
  if (modes?.canonical) return [text]
  // A reader of a fixed number of keys leaves their echo to the terminal.
  return modes?.echo && rest.length < 16 ? [first, ...rest] : [first, rest.join('')].filter(Boolean)
}

/** A password shows as stars or not at all, so only the question can be seen to be still open. */
async function fillHidden(attempt: Attempt, text: string): Promise<boolean> {
  const before = beforeCaret(attempt)
  await attempt.type({ kind: 'text', text, secret: attempt.options.secret === true })
  if (shows(attempt, before, text)) return true
  await attempt.until(() => shows(attempt, before, text))
  if (shows(attempt, before, text)) return true
  const { form } = attempt
  const shown = form?.field?.value ?? ''
  const isMasked = MASKS.test(shown) || shown === shown.charAt(0).repeat([...text].length)
  if (form && (beforeCaret(attempt) === before || isMasked)) return true
  if (form) throw attempt.notTaken('the field does not show the answer as it was typed')
  return false
}

/** Backspace is the one key that every field understands. */
async function erase(attempt: Attempt): Promise<void> {
  for (let count = 0; count < LONGEST_DEFAULT; count++) {
    const before = beforeCaret(attempt)
    const changed = () => !!aroundCaret(attempt.view.area) && beforeCaret(attempt) !== before
    const erased = await attempt.press('Backspace', changed)
    const field = attempt.form?.field
    // A long default of one repeated sign scrolls by without a change.
    if (!erased && !/(\S)\1{7}$/.test(before)) return
    // A field in a box may look empty while its start is scrolled out of view.
    if (field && !field.value && !field.doubtful && !attempt.view.area.box) return
  }
  throw attempt.notTaken('Backspace does not empty the field')
}

/** A default may also stand to the right of the caret. */
async function clearAhead(attempt: Attempt): Promise<void> {
  const ahead = () => aroundCaret(attempt.view.area)?.after ?? ''
  if (attempt.asked.kind === 'confirm' || attempt.terminal.lineModes()?.canonical) return
  for (let left = ahead(); left; left = ahead()) {
    if (!(await attempt.press('Delete', () => ahead() !== left))) {
      throw attempt.notTaken('other text follows the answer in its field')
    }
  }
}

/** Whether the caret has the typed text, or a star for each character, before it, and the question before that. */
function shows(attempt: Attempt, before: string, typed: string): boolean {
  const now = beforeCaret(attempt)
  const { form, asked } = attempt
  if (form?.yesNo && form.row === asked.row && yesOrNo(form.yesNo.typed) === (yesOrNo(typed) ?? '')) return true
  const lastLine = now.slice(now.lastIndexOf('\n') + 1)
  const wrapped = (now.split('\n').at(-2)?.length ?? 0) >= attempt.view.area.width - 1
  if (typed.trim() && !lastLine.trim() && !wrapped) return false
  const leads = leadsOf(attempt, before)
  const endsInLead = (rest: string) => leads.some((each) => lettersOf(rest).endsWith(each.slice(-16)))
  // A count of the characters may stand before the field.
  const follows = (rest: string) => endsInLead(rest) || endsInLead(rest.replace(/\(\d+(?:\/\d+)?\)$/, ''))
  const [seen, wanted] = [squeeze(now), squeeze(typed)]
  if (now === before) return false
  const stars = /[*•▪●]+$/.exec(seen)?.[0].length ?? 0
  if (stars >= [...typed].length && follows(seen)) return true
  const shortest = Math.min(wanted.length, SHORTEST_TAIL)
  for (let length = Math.min(wanted.length, seen.length); length >= shortest; length--) {
    const tail = wanted.slice(wanted.length - length)
    if (!seen.endsWith(tail)) continue
    const rest = seen.slice(0, seen.length - length)
    // With the question scrolled out of view, the whole screen or line is the answer's.
    if (follows(rest) || (length < wanted.length && lettersOf(rest) === '')) return true
  }
  return false
}

/** What may stand before the typed text. A default in brackets or a placeholder may go away at the first key. */
function leadsOf({ asked }: Attempt, before: string): string[] {
  const { placeholder, value, bare } = asked.field ?? {}
  // Without colours, a placeholder looks like text that Backspace has left standing.
  const hint = placeholder ?? value
  const lead = hint && before.trimEnd().endsWith(hint) ? before.trimEnd().slice(0, -hint.length) : before
  const withoutDefault = lead.replace(/(?:\s*(?:\([^()]*\)|\[[^[\]]*\]))+\s*$/, '')
  return [lead, withoutDefault, ...(bare ? [before] : [])].map(lettersOf)
}

function hasMovedOn(attempt: Attempt, before: string, wasCanonical: boolean | undefined): boolean {
  const { form, asked, terminal, channel } = attempt
  if (channel.exit || terminal.lineModes()?.canonical !== wasCanonical) return true
  if (form) return form.row !== asked.row
  if (attempt.view.form?.field?.value === '' && attempt.view.form.field.bare) return true
  // A field that only shows something else still has the question before it, on the caret's line.
  const question = squeeze(before.slice(before.lastIndexOf('\n') + 1))
  const line = squeeze(beforeCaret(attempt).split('\n').at(-1) ?? '')
  return !question || !line.startsWith(question)
}
