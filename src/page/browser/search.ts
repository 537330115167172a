import { byId, setText } from './dom.js'
import type { Output } from './output.js'

const MOST_MATCHES = 10_000

/** The search box. It finds plain text, in any letter case, in all the output that is kept. */
export class Search {
  readonly #field = byId<HTMLInputElement>('search')
  readonly #output: Output
  #matches: StaticRange[] = []
  #current = 0

  constructor(output: Output, onBegin: () => void) {
    this.#output = output
    this.#field.oninput = async () => {
      if (!this.#field.value) return this.clear()
      onBegin()
      byId('finder').hidden = false
      setText(byId('matches'), 'Searching…')
      await output.beginSearch()
      this.find()
      this.#goTo(0)
    }
    this.#field.onkeydown = ({ key, shiftKey }) => {
      if (key === 'Enter') this.#goTo(this.#current + (shiftKey ? -1 : 1))
      if (key === 'Escape') this.clear()
    }
    byId('previous').onclick = () => this.#goTo(this.#current - 1)
    byId('next').onclick = () => this.#goTo(this.#current + 1)
  }

  clear(): void {
    this.#field.value = ''
    this.#matches = []
    CSS.highlights?.clear()
    byId('finder').hidden = true
    this.#output.endSearch()
  }

  /** Call again when the output has changed. */
  find(): void {
    if (!this.#field.value) return
    const pattern = new RegExp(this.#field.value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'giu')
    this.#matches = []
    for (const block of this.#output.blocks()) {
      for (const { 0: found, index } of block.data.matchAll(pattern)) {
        if (this.#matches.length === MOST_MATCHES) break
        const ends = { startContainer: block, startOffset: index, endContainer: block, endOffset: index + found.length }
        this.#matches.push(new StaticRange(ends))
      }
    }
    CSS.highlights?.set('match', new Highlight(...this.#matches))
    this.#mark(Math.min(this.#current, this.#matches.length - 1))
  }

  #mark(index: number): StaticRange | undefined {
    const { length } = this.#matches
    this.#current = length && (index + length) % length
    const match = this.#matches[this.#current]
    const count = `${this.#current + 1} of ${length}${length === MOST_MATCHES ? '+' : ''}`
    setText(byId('matches'), match ? count : 'No match')
    CSS.highlights?.set('current', Object.assign(new Highlight(...(match ? [match] : [])), { priority: 1 }))
    return match
  }

  #goTo(index: number): void {
    const match = this.#mark(index)
    if (!match) return
    const view = byId('output')
    const range = new Range()
    range.setStart(match.startContainer, match.startOffset)
    range.setEnd(match.endContainer, match.endOffset)
    view.scrollTop += range.getBoundingClientRect().top - view.getBoundingClientRect().top - view.clientHeight / 2
  }
}
