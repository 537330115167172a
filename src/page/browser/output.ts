import type { OutputPart, TerminalDetails } from '../protocol.js'
import { describeDropped } from '../wording.js'
import { byId, element, hasSelectionIn, isAtEnd } from './dom.js'
import { requestJson, showProblem } from './server.js'

const BLOCK = /(?:[^\n]*\n){1,200}|[^\n]+$/g

/** While it keeps up with a program, the view starts afresh at this size. */
const MOST_FOLLOWED_BYTES = 2 * 1024 * 1024

/** Earlier output is fetched when the top is this near. */
const NEAR_TOP_PX = 400

/** A terminal's output as text. It keeps up with the program only while its end is in view and nothing is selected. */
export class Output {
  readonly #view = byId('output')
  readonly #parts = byId('parts')
  readonly #unfinished = byId('unfinished')
  #wanted: TerminalDetails | undefined
  /** What is in the view, and the details that it was fetched for. */
  #loaded: (Pick<OutputPart, 'from' | 'to' | 'hasEarlier'> & { details: TerminalDetails }) | undefined
  #work: Promise<void> = Promise.resolve()
  #updateQueued = false
  #searching = false
  #atEnd = true
  #scrollTop = 0

  constructor(readonly onChange: () => void) {
    this.#view.onscroll = () => this.#noteScroll()
    document.addEventListener('selectionchange', () => this.#updateSoon())
    // A block's true height is known only once it has been in view.
    const keepAtEnd = new ResizeObserver(() => this.held || this.#scrollToEnd())
    for (const part of [this.#view, this.#parts, this.#unfinished]) keepAtEnd.observe(part)
    byId('to-end').onclick = () => this.goToEnd()
  }

  /** The person is reading, so nothing may move. */
  get held(): boolean {
    return !this.#view.hidden && (this.#searching || !this.#atEnd || hasSelectionIn(this.#view))
  }

  /** The text that is in the view. */
  blocks(): Text[] {
    const blocks = [...this.#parts.querySelectorAll('.lines'), this.#unfinished]
    return blocks.flatMap(({ firstChild }) => (firstChild as Text | null) ?? [])
  }

  show(details: TerminalDetails): void {
    if (details.key !== this.#wanted?.key) this.#clear()
    this.#wanted = details
    this.#updateSoon()
  }

  /** Fetches all that is kept, and holds it still. */
  async beginSearch(): Promise<void> {
    if (!this.#searching) {
      this.#searching = true
      void this.#inTurn(async () => {
        await this.#fetchLatest()
        while (this.#searching && this.#loaded?.hasEarlier) await this.#fetchEarlier()
      })
    }
    await this.#work
  }

  /** The place that was found stays in view. */
  endSearch(): void {
    if (this.#searching) this.#atEnd = isAtEnd(this.#view)
    this.#searching = false
    this.#updateSoon()
  }

  goToEnd(): void {
    if (hasSelectionIn(this.#view)) getSelection()?.removeAllRanges()
    this.#atEnd = true
    this.#scrollToEnd()
    void this.#inTurn(() => this.#fetchLatest())
  }

  #clear(): void {
    this.#loaded = undefined
    this.#atEnd = true
    this.#parts.replaceChildren()
    this.#unfinished.replaceChildren()
    this.#view.classList.remove('blank')
  }

  #noteScroll(): void {
    const { scrollTop, hidden } = this.#view
    if (hidden) return
    // The end also moves away when the output grows, and that is not the person's doing.
    this.#atEnd = isAtEnd(this.#view) || (this.#atEnd && scrollTop >= this.#scrollTop)
    this.#scrollTop = scrollTop
    if (scrollTop < NEAR_TOP_PX)
      void this.#inTurn(() => (this.#view.scrollTop < NEAR_TOP_PX ? this.#fetchEarlier() : undefined))
    this.#updateSoon()
  }

  #scrollToEnd(): void {
    this.#view.scrollTop = this.#view.scrollHeight
    this.#scrollTop = this.#view.scrollTop
  }

  #inTurn(work: () => Promise<void> | undefined): Promise<void> {
    this.#work = this.#work.then(work).catch(showProblem)
    return this.#work
  }

  #updateSoon(): void {
    if (this.#updateQueued) return
    this.#updateQueued = true
    void this.#inTurn(async () => {
      this.#updateQueued = false
      if (this.#view.hidden) return
      const [wanted, loaded] = [this.#wanted, this.#loaded?.details]
      const isBehind = wanted?.outputVersion !== loaded?.outputVersion
      if (wanted?.maskVersion !== loaded?.maskVersion) await this.#fetchAgain()
      else if (isBehind && !this.held) await this.#fetchLatest(() => this.held)
      else byId('to-end').hidden = !isBehind
    })
  }

  /** A new secret has to go, even from under the reader's eyes. Their place is kept. */
  async #fetchAgain(): Promise<void> {
    const from = this.held ? this.#loaded?.from : undefined
    const { scrollTop } = this.#view
    await this.#fetchLatest()
    if (from === undefined) return
    while (this.#loaded?.hasEarlier && this.#loaded.from > from) await this.#fetchEarlier()
    this.#view.scrollTop = scrollTop
    this.onChange()
  }

  async #fetchLatest(isUnwanted = () => false): Promise<void> {
    const details = this.#wanted
    if (!details) return
    const known = this.#loaded?.details.maskVersion === details.maskVersion ? this.#loaded : undefined
    const kept = known && known.to - known.from < MOST_FOLLOWED_BYTES ? known : undefined
    const part = await requestJson<OutputPart>(`output?terminal=${details.key}${kept ? `&after=${kept.to}` : ''}`)
    if (details.key !== this.#wanted?.key || isUnwanted()) return
    const goesOn = kept?.to === part.from
    if (goesOn) this.#parts.append(...blocksOf(part.text))
    else this.#parts.replaceChildren(...elementsOf(part))
    const { from, hasEarlier } = goesOn ? kept : part
    this.#loaded = { from, to: part.to, hasEarlier, details }
    this.#unfinished.textContent = part.unfinished ?? ''
    this.#view.classList.toggle('blank', !this.#parts.hasChildNodes() && !part.unfinished)
    byId('to-end').hidden = true
    if (this.#atEnd) this.#scrollToEnd()
    this.onChange()
    // A view that cannot be scrolled would never ask for what is above it.
    if (this.#view.scrollTop === 0) await this.#fetchEarlier()
  }

  async #fetchEarlier(): Promise<void> {
    const loaded = this.#loaded
    if (!loaded?.hasEarlier) return
    const part = await requestJson<OutputPart>(`output?terminal=${loaded.details.key}&before=${loaded.from}`)
    if (loaded !== this.#loaded) return
    const fromEnd = this.#view.scrollHeight - this.#view.scrollTop
    this.#parts.prepend(...elementsOf(part))
    this.#view.scrollTop = this.#view.scrollHeight - fromEnd
    this.#loaded = { ...loaded, from: part.from, hasEarlier: part.hasEarlier }
  }
}

function elementsOf({ text, dropped }: OutputPart): HTMLElement[] {
  return [...(dropped > 0 ? [element('div', 'gap', describeDropped(dropped))] : []), ...blocksOf(text)]
}

function blocksOf(text: string): HTMLElement[] {
  return Array.from(text.matchAll(BLOCK), ([lines]) => {
    const block = element('div', 'lines', lines)
    block.style.setProperty('--count', String(Math.max(1, lines.split('\n').length - 1)))
    return block
  })
}
