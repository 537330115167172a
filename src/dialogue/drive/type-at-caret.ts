import { isDeepStrictEqual } from 'node:util'
import { MASKS } from '../../terminal/text/prompts.js'
import { aroundCaret } from '../layout/caret.js'
import type { Line } from '../layout/line.js'
import type { Field } from '../layout/reading.js'
import type { Attempt, Goal, Widget } from '../looks/look.js'
import { MAY_HOLD_REFUSED, MaybeTaken, Refused } from '../outcome.js'
import { isCommandPrompt } from '../tracker/identity.js'
import { lettersIn } from '../words/text.js'
import { yesOrNo } from '../words/words.js'
import { endsInText, eraseEarlier, refuseControls, splitFirstKey } from './text.js'

const LONGEST_DEFAULT = 2000
/** In a text of several rows, rubbing out a blank may show no change. So many in a row are allowed for. */
const MOST_UNSEEN_BLANKS = 4
const NOT_SHOWN = 'the field does not show the answer as it was typed'
const NO_EFFECT =
  'and the screen has not changed. The program may have taken it as the answer, so check before you repeat it'

/** The last line of a text, without its blanks. */
const lineOf = (text: string): string => text.slice(text.lastIndexOf('\n') + 1).replace(/\s/g, '')

export const mayBePrefilled = ({ value, isUnparted }: Field): boolean => value !== '' || isUnparted === true

/** Types an answer at a prompt, in place of what its field holds. */
export async function typeAtCaret(attempt: Attempt, text: string): Promise<Goal> {
  const { terminal, secret } = attempt
  const isLineMode = () => !terminal.tty || terminal.lineModes()?.canonical === true
  refuseControls(text, isLineMode())
  if (secret && terminal.lineModes()?.echo) await terminal.echoIsOff()
  if (!isLineMode()) return await new Typing(attempt, text).type()
  // The kernel collects the line and hands it over as it was typed, so there is nothing to see first.
  if (attempt.earlier.input && terminal.tty) await attempt.type({ kind: 'keys', keys: ['Ctrl+U'] })
  await attempt.type({ kind: 'text', text: `${text}\n`, secret })
  return { given: text }
}

/** Typing for a program that reads key by key. It may be a line editor, or take the first key for the whole answer. */
class Typing {
  #attempt: Attempt
  #asked: Widget
  readonly #field: Field
  readonly #text: string
  readonly #linesAtFirst: readonly Line[]
  /** What stood before the caret when the field was empty. */
  #lead: string
  /** The last Backspace showed no effect. If it was only late, it changes the lead, if only by a sign. */
  #isLeadExact = false

  constructor(attempt: Attempt, text: string) {
    this.#attempt = attempt
    this.#asked = attempt.widget ?? attempt.asked
    this.#field = this.#asked.field ?? { value: '', style: 'plain' }
    this.#text = text
    this.#linesAtFirst = attempt.view.screen.area.lines
    this.#lead = this.#around().before
  }

  async type(): Promise<Goal> {
    const attempt = this.#attempt
    const { value, style } = this.#field
    const isHidden = attempt.secret || this.#asked.kind === 'password'
    if (isHidden && !value && attempt.view.screen.refused) throw new Refused('not_taken', MAY_HOLD_REFUSED)
    if (isHidden) await (value ? this.#erase() : eraseEarlier(attempt))
    if (isHidden) return await this.#typeHidden()
    const [first, rest] = splitFirstKey(this.#text)
    // A reader of a fixed number of keys leaves their echo to the terminal.
    const kernelEchoes = attempt.terminal.lineModes()?.echo === true
    const mayHoldText = !kernelEchoes && mayBePrefilled(this.#field)
    // Backspace would be the answer to a question of one key. So a printed prompt must first show that it takes more.
    const isPrinted = style !== 'drawn' && !kernelEchoes
    if (mayHoldText && isPrinted && !((await this.#typeFirst(first, 'anywhere')) && (await this.#takeBack())))
      return this.#taken(first)
    const left = mayHoldText ? await this.#erase() : this.#around().after
    if (!(await this.#typeFirst(first, left))) return this.#taken(first)
    const isInDoubt = isPrinted && !mayHoldText && !this.#isSeenReading()
    if (isInDoubt && !((await this.#takeBack()) && (await this.#typeFirst(first, left)))) return this.#taken(first)
    await this.#deleteAfter(first, left)
    let typed = first
    for (const piece of kernelEchoes && rest.length < 16 ? rest : [rest.join('')].filter(Boolean)) {
      typed += piece
      if (!(await this.#typeAndSee(piece, () => this.#shows(typed) || this.#wraps(typed), kernelEchoes)))
        return this.#taken(typed)
    }
    const isAlone = () => !!this.#asked.keys || !(this.#around().after || this.#isCompleted())
    return { given: this.#text, isShown: () => (this.#shows(typed) && isAlone()) || this.#wraps(typed) }
  }

  /** Behind ssh or tmux, a program that took the key and went to work looks the same as one that waits for more. */
  #isSeenReading(): boolean {
    const { wait, silentMs } = this.#attempt.terminal.readiness()
    return wait === 'strong' || silentMs > 0
  }

  /** Whether Backspace rubs out the key that was just typed. Once that key has been read as an answer, it does nothing. */
  async #takeBack(): Promise<boolean> {
    const [whole, { before }] = [this.#whole(), this.#around()]
    const isShorter = () => this.#whole().length < whole.length && this.#around().before !== before
    const isGone = () => isShorter() || this.#around().before === this.#lead
    const seen = () => isGone() || this.#hasMovedOn()
    // The first may only close a completion.
    if (!(await this.#attempt.tryKey('Backspace', seen))) await this.#attempt.press('Backspace', seen)
    await this.#attempt.settle()
    return isGone() && !this.#hasMovedOn()
  }

  /** Some fields take the faint rest of a word at Enter. A command line only offers it. */
  #isCompleted(): boolean {
    return !isCommandPrompt(this.#asked) && !!aroundCaret(this.#attempt.view.screen.area)?.isCompleted
  }

  /** `after` is what may still stand to the right of the key: a default, or a placeholder that is about to go. */
  #typeFirst(key: string, after: string): Promise<boolean> {
    const { before } = this.#around()
    const isAdded = () => this.#around().before === before + key
    const seen = after === 'anywhere' ? isAdded : () => this.#shows(key) || this.#shows(key, after)
    return this.#typeAndSee(key, seen, this.#field.style !== 'drawn' || !!this.#asked.keys)
  }

  /** False if the program took what was typed without waiting for Enter. */
  async #typeAndSee(text: string, isShown: () => boolean, mayBeTaken: boolean): Promise<boolean> {
    const attempt = this.#attempt
    const whole = this.#whole()
    await attempt.type({ kind: 'text', text })
    await attempt.until(() => isShown() || this.#hasMovedOn())
    // A program that takes one key echoes it first, and only then shows that the question is over.
    if (mayBeTaken || !isShown()) await attempt.settle()
    if (isShown() && !this.#hasLeft()) return true
    if (this.#hasMovedOn() || this.#isAskedAnew()) return false
    // A question of one key may show nothing of its answer, and the next one may look the same.
    if (mayBeTaken && this.#whole() === whole) throw new MaybeTaken(`"${text}" was typed, ${NO_EFFECT}`)
    throw attempt.notTaken(NOT_SHOWN)
  }

  /** The program took one of its printed keys, and now asks the same in the same place, about something else. */
  #isAskedAnew(): boolean {
    if (!this.#asked.keys || this.#field.style === 'drawn') return false
    const hasChanged = !isDeepStrictEqual(this.#attempt.view.screen.area.lines, this.#linesAtFirst)
    return hasChanged && lineOf(this.#around().before) === lineOf(this.#lead)
  }

  #taken(typed: string): Goal {
    if (typed === this.#text || yesOrNo(this.#text)) return { given: this.#text }
    throw new MaybeTaken(`the program took "${typed}" as the whole answer, and the rest was not typed`)
  }

  /** A password shows as stars or not at all, so only the question can be seen to be still open. */
  async #typeHidden(): Promise<Goal> {
    const attempt = this.#attempt
    const text = this.#text
    await attempt.type({ kind: 'text', text, secret: attempt.secret })
    await attempt.until(() => this.#shows(text), 'may')
    const isUnchanged = () => this.#around().before === this.#lead && !this.#hasLeft()
    if (!attempt.widget && !this.#shows(text) && !isUnchanged()) return { given: text }
    const isMasked = (shown = '') => MASKS.test(shown) || shown === shown.charAt(0).repeat([...text].length)
    const isHidden = () =>
      !!attempt.widget && (this.#around().before === this.#lead || isMasked(attempt.widget.field?.value))
    return { given: text, isShown: () => this.#shows(text) || isUnchanged() || isHidden() }
  }

  /** Backspace is the one key that every field understands. Resolves to the text that it has left standing. */
  async #erase(): Promise<string> {
    const attempt = this.#attempt
    const valueNow = () => attempt.widget?.field?.value
    const isWrapped = this.#asked.written.length + this.#field.value.length >= attempt.view.screen.area.width - 4
    const isDrawn = this.#field.style === 'drawn' && !this.#field.isUnparted
    for (let count = 0, misses = 0; count < LONGEST_DEFAULT; count++) {
      const whole = this.#whole()
      const hasChanged = () => this.#whole() !== whole && this.#whole() !== ''
      // Once some of a text has gone, the rest must go too, however slowly.
      const isShrinking = count > 0 && isDrawn && !isWrapped && !this.#around().after
      const erased = await attempt[isShrinking ? 'press' : 'tryKey']('Backspace', hasChanged)
      misses = erased ? 0 : misses + 1
      // A long default of one repeated sign scrolls by without a change.
      const isStuck = misses > (isWrapped ? MOST_UNSEEN_BLANKS : 0) && !/(\S)\1{7}$/.test(whole)
      // Some of the text has gone, so the rest is no hint, and the answer would be added to it.
      if (isStuck && isWrapped && isDrawn && count >= misses && valueNow() !== '' && !this.#around().after) break
      // In the middle of a frame, the field may seem to be empty.
      if (!isStuck && valueNow() === '') await attempt.settle()
      if (!isStuck && (valueNow() !== '' || this.#field.isUnparted)) continue
      // What was erased may have been read as a part of the question.
      this.#asked = attempt.view.widget ?? this.#asked
      this.#attempt = attempt.at(this.#asked)
      const { before, after } = this.#around()
      // Between two blinks, a caret before the text seems to be after it.
      const left = this.#field.style === 'drawn' && !after ? (valueNow() ?? '') : ''
      this.#lead = left && before.trimEnd().endsWith(left) ? before.trimEnd().slice(0, -left.length) : before
      this.#isLeadExact = isStuck && this.#field.style !== 'drawn'
      return after || left
    }
    throw attempt.notTaken('Backspace does not empty the field')
  }

  /** Only text that was there before is deleted. Text that appears is a suggestion, where Delete may type a sign. */
  async #deleteAfter(typed: string, after: string): Promise<void> {
    if (this.#asked.keys || !after || !this.#shows(typed, after)) return
    for (let left = after; left; ) {
      left = splitFirstKey(left)[1].join('')
      const seen = () => this.#shows(typed, left) && (left !== '' || !this.#around().after)
      if (!(await this.#attempt.press('Delete', seen)))
        throw this.#attempt.notTaken('other text follows the answer in its field')
    }
  }

  /** Whether the field is the typed text, or a star for each character, and then `after`. */
  #shows(typed: string, after = ''): boolean {
    const { widget, view } = this.#attempt
    const echo = widget?.row === this.#asked.row && widget.keys?.typed
    if (echo && yesOrNo(typed) && yesOrNo(echo) === yesOrNo(typed)) return true
    const shown = after ? this.#whole() : this.#around().before
    if (shown === this.#lead) return false
    const [above = '', last = ''] = `\n${shown}`.split('\n').slice(-2)
    if (typed.trim() && !last.trim() && above.length < view.screen.area.width - 1) return false
    const stars = /[*•▪●]+$/.exec(shown)?.[0].length ?? 0
    if (stars >= [...typed].length && this.#endsInLead(shown)) return true
    return endsInText(shown, (typed + after).trimEnd(), (rest) => this.#endsInLead(rest))
  }

  /** The same for a text of several rows. A library that breaks them at words may leave its caret short of the end. */
  #wraps(typed: string): boolean {
    const { before, after } = this.#around()
    const isLong = lineOf(before + after).length < lineOf(typed).length
    return isLong && after !== '' && typed.endsWith(after) && this.#shows(typed.slice(0, -after.length), after)
  }

  /** A default in brackets or a placeholder may go away at the first key, and a count of the characters may appear. */
  #endsInLead(text: string): boolean {
    if (this.#isLeadExact) return text.endsWith(this.#lead.slice(-16))
    // An emptied field may show its placeholder again.
    const placeholder = this.#asked.field?.placeholder ?? this.#field.placeholder
    const whole = this.#lead.trimEnd()
    const lead = placeholder && whole.endsWith(placeholder) ? whole.slice(0, -placeholder.length) : whole
    // The caret may stand inside a default that wraps, so its bracket need not be closed.
    const leads = [lead, lead.replace(/(?:\s*(?:\([^()]*\)|\[[^[\]]*\]))+\s*$|\([^()]*$/, '')].map(lettersIn)
    const texts = [text, text.replace(/\(\d+(?:\/\d+)?\)\s*$/, '')].map(lettersIn)
    return leads.some((each) => texts.some((letters) => letters.endsWith(each.slice(-16))))
  }

  #hasLeft(): boolean {
    return this.#attempt.ended || this.#attempt.terminal.lineModes()?.canonical === true
  }

  #hasMovedOn(): boolean {
    const { widget, view } = this.#attempt
    if (this.#hasLeft()) return true
    if (widget) return widget.row !== this.#asked.row
    // After any input, a heading no longer counts as new, so the same screen may read as another question.
    if (this.#around().before === this.#lead) return false
    if (view.widget?.field?.value === '' && view.widget.field.style !== 'drawn') return true
    // A field that only shows something else still has the question before it, on the caret's line.
    return !lineOf(this.#lead) || !lineOf(this.#around().before).startsWith(lineOf(this.#lead))
  }

  #around(): { before: string; after: string } {
    return aroundCaret(this.#attempt.view.screen.area) ?? { before: '', after: '' }
  }

  /** It stays the same while the caret blinks. */
  #whole(): string {
    const { before, after } = this.#around()
    return before + after
  }
}
