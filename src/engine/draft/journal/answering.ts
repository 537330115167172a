import { labelFor, sameOption } from '../../../dialogue/labels.js'
import { editsText, erase, type Keystroke, movesSelection } from '../keystrokes.js'
import { isMenu } from '../prompt-kinds.js'
import type { Act, Exchange, OpenQuestion, Snapshot } from '../types.js'

const YES_OR_NO = /^(?:y|yes|n|no)$/i

/** Follows the keys that answer one question, to tell what they came to: this option, these ticks, this text. */
export class Answering {
  /** The index of its first exchange. */
  readonly #start: number
  readonly #strokes: Keystroke[] = []
  /** Every option that came into view, and whether it was ticked when last seen. */
  readonly #options: { label: string; ticked: boolean }[] = []
  #question: OpenQuestion | undefined
  /** The screen before the latest key. Missing when the program had not painted the key before that. */
  #seen: Snapshot | undefined
  #typed = ''
  #entered = false
  /** A key did more than move the focus, such as changing a setting beside an option. */
  #didMore = false
  /** The screen was not seen between two keys. */
  #missedKeys = false

  constructor(start: number, { question }: Snapshot) {
    this.#start = start
    this.#question = question
  }

  get isMenu(): boolean {
    return this.#question !== undefined && isMenu(this.#question)
  }

  /** Whether the same question is still open. Undefined where the question alone does not tell. */
  isStillOpen(now: OpenQuestion | undefined): boolean | undefined {
    const asked = this.#question
    if (!asked || !this.isMenu || !now) return undefined
    if (!now.text.startsWith(asked.text)) return false
    // A letter may have been a whole answer, and the next question may have the same words.
    const mayBeAnswered = this.#typed.trim() !== '' && (asked.kind === 'confirm' || !!(asked.buttons || asked.numbers))
    return now.kind === asked.kind && !mayBeAnswered ? true : undefined
  }

  /** Call before each key. */
  see(snapshot: Snapshot | undefined): void {
    const [before, last] = [this.#seen, this.#strokes.at(-1)]
    this.#seen = snapshot
    this.#missedKeys ||= !snapshot
    const question = snapshot?.question
    if (!question || !isMenu(question)) return
    // A list may arrive after its prompt.
    if (!this.isMenu) this.#question = question
    this.#noteOptions(question)
    if (before?.screen && snapshot.screen && last && 'key' in last && movesSelection(last.key)) {
      const stayed = before.question?.row === question.row && before.question?.button === question.button
      const showsFocus = question.row !== undefined || question.button !== undefined
      this.#didMore ||= stayed && showsFocus && before.screen.text !== snapshot.screen.text
    }
  }

  take(stroke: Keystroke): 'answered' | 'open' {
    if (!('key' in stroke) || stroke.key !== 'Enter') {
      this.#strokes.push(stroke)
      this.#typed = edit(this.#typed, stroke)
      return 'open'
    }
    // In a numbered checklist, a number toggles one box, and the list comes back.
    if (this.#question?.checked && this.#question.numbers && this.#typed.trim()) {
      this.#typed = ''
      return 'open'
    }
    this.#entered = true
    return 'answered'
  }

  /** Puts the answer in place of the keys that gave it, unless their meaning is not known. */
  replaceKeys(exchanges: Exchange[]): void {
    const own = exchanges.slice(this.#start)
    const [first] = own
    const question = this.#question
    if (!first?.snapshot || !question) return
    const texts = own.filter(({ act }) => act.kind !== 'keys' && !(act.kind === 'text' && act.text === ''))
    const act = this.isMenu ? this.#choice(question, texts) : this.#text(question, texts)
    if (!act) return
    // Typed text keeps its exchange, which is still to be judged as a possible secret.
    const kept = (!this.isMenu && texts[0]) || { ...first }
    const asked = first.snapshot.question?.kind === question.kind ? first.snapshot.question : question
    exchanges.splice(
      this.#start,
      own.length,
      Object.assign(kept, { snapshot: { ...first.snapshot, question: asked }, act }),
    )
  }

  #noteOptions({ options = [], checked = [] }: OpenQuestion): void {
    for (const label of options) {
      const ticked = checked.includes(label)
      // An option may show a note only while it is the current one.
      const known =
        this.#options.find((each) => each.label === label) ??
        this.#options.find((each) => sameOption(each.label, label) && !options.includes(each.label))
      if (!known) this.#options.push({ label, ticked })
      else Object.assign(known, { ticked }, label.length < known.label.length && { label })
    }
  }

  /** An option's first column lasts longer than its description. */
  #shortLabel(option: string | undefined): string | undefined {
    const labels = this.#options.map(({ label }) => label)
    if (option === undefined) return undefined
    const index = labels.includes(option)
      ? labels.indexOf(option)
      : labels.findIndex((each) => sameOption(each, option))
    return index === -1 ? option : labelFor(labels, index)
  }

  #choice(question: OpenQuestion, texts: readonly Exchange[]): Act | undefined {
    const typed = this.#typed.trim()
    const now = this.#seen?.question
    const usedOtherKeys = this.#keys().some((key) => !movesSelection(key) && !editsText(key) && key !== 'Space')
    if (this.#didMore || usedOtherKeys || texts.some(({ act }) => act.kind !== 'text')) return undefined
    if (question.kind === 'confirm') return this.#confirmation(question, typed, now)
    if (question.numbers && typed) return this.#numbered(question, typed)
    if (!this.#entered) return undefined
    if (now?.onOtherButton) {
      // A letter beside a bar of buttons may be a command. Ticks would be lost.
      if (typed || question.checked) return undefined
      return { kind: 'select', label: now.button, row: this.#shortLabel(now.row), moves: this.#keys().filter(movesRow) }
    }
    if (question.kind === 'check') {
      const ticked = this.#options.flatMap(({ label, ticked }) => (ticked && this.#shortLabel(label)) || [])
      // An option may have been ticked unseen, and have scrolled away since.
      const inView = (label: string) => now?.options?.some((option) => sameOption(option, label))
      const sawAll = !this.#missedKeys || this.#options.every(({ label }) => inView(label))
      return { kind: 'check', labels: now && sawAll ? ticked : undefined }
    }
    // The screen was up to date, and shows no current option: the text was typed for its own sake.
    return now && now.focus === undefined ? undefined : { kind: 'select', label: this.#shortLabel(now?.focus) }
  }

  #confirmation({ buttons, options }: OpenQuestion, typed: string, now: OpenQuestion | undefined): Act | undefined {
    if (typed) return YES_OR_NO.test(typed) ? { kind: 'confirm', answer: typed } : undefined
    if (!this.#entered) return undefined
    const focus = now?.focus
    if (focus !== undefined && YES_OR_NO.test(focus)) return { kind: 'confirm', answer: focus.toLowerCase() }
    return buttons || options ? { kind: 'select', label: focus } : { kind: 'confirm', answer: '' }
  }

  #numbered({ kind, options = [], numbers = [] }: OpenQuestion, typed: string): Act | undefined {
    const labels = typed.split(/[ ,]+/).flatMap((number) => this.#shortLabel(options[numbers.indexOf(number)]) ?? [])
    if (labels.length < typed.split(/[ ,]+/).length) return undefined
    if (kind === 'check') return this.#entered ? { kind, labels } : undefined
    return labels.length === 1 ? { kind: 'select', label: labels[0] } : undefined
  }

  #text(question: OpenQuestion, texts: readonly Exchange[]): Act | undefined {
    const act = texts[0]?.act
    const now = this.#seen?.question
    const keys = this.#keys().filter((key) => !(key === 'Tab' && now?.button))
    if (!this.#entered || now?.onOtherButton || !keys.every((key) => editsText(key) || key === 'Space'))
      return undefined
    if (!act) return keys.length > 0 && question.field && !now?.field ? undefined : this.#entry(question, keys)
    if (act.kind === 'secret') return texts.length === 1 ? { ...act, enter: true } : undefined
    return texts.every((each) => each.act.kind === 'text') ? this.#entry(question, keys) : undefined
  }

  #entry(question: OpenQuestion, keys: readonly string[]): Act | undefined {
    // A field is read up to the cursor, so text that was put in before its end is not known.
    if (keys.some((key) => /^(?:Left|Home|Ctrl\+A)$/i.test(key))) return undefined
    const field = this.#seen?.question?.field
    // Some fields drop their default at the first key, and others add to it. Only the screen tells.
    const keptDefault = question.field && field && this.#strokes.length > 0 && !this.#typed.includes(field)
    return { kind: 'text', text: keptDefault ? field : this.#typed, enter: true }
  }

  #keys(): string[] {
    return this.#strokes.flatMap((stroke) => ('key' in stroke ? stroke.key : []))
  }
}

function movesRow(key: string): boolean {
  return movesSelection(key) && !/Left|Right|Tab/i.test(key)
}

function edit(text: string, stroke: Keystroke): string {
  if ('text' in stroke) return text + stroke.text
  if ('paste' in stroke) return text + stroke.paste
  return stroke.key === 'Space' ? `${text} ` : erase(text, stroke.key)
}
