import type { Frame, TerminalDetails, TerminalState } from '../protocol.js'
import { byId } from './dom.js'
import { Output } from './output.js'
import { Screen } from './screen.js'
import { Search } from './search.js'
import { act, request, showProblem } from './server.js'

type View = 'screen' | 'output'

const COPIED_MS = 1500

/** The two views of a terminal: its screen, and all its output as text. */
export class Views {
  readonly #screen = new Screen({
    act: (action) => act(this.#key, action),
    scrollBack: () => this.#choose('output'),
  })
  readonly #output = new Output(() => this.#search.find())
  readonly #search: Search = new Search(this.#output, () => this.#choose('output'))
  #shown: { terminal: TerminalState; details: TerminalDetails } | undefined
  #view: View = 'screen'

  constructor() {
    for (const view of ['screen', 'output'] as const) byId(`show-${view}`).onclick = () => this.#choose(view)
    byId('copy').onclick = () => this.#copy().catch(showProblem)
  }

  /** The person has scrolled back, selected text or searched. */
  get held(): boolean {
    return this.#view === 'screen' ? this.#screen.held : this.#output.held
  }

  show(terminal: TerminalState, details: TerminalDetails): void {
    const before = this.#shown?.terminal
    this.#shown = { terminal, details }
    if (terminal.key !== before?.key) {
      this.#screen.clear()
      this.#search.clear()
      this.#view = terminal.endedAt ? 'output' : 'screen'
      byId<HTMLAnchorElement>('download').href = `download?terminal=${terminal.key}`
    }
    if (terminal.personHasKeyboard && !before?.personHasKeyboard) this.#choose('screen')
    else this.#render()
  }

  /** Lets what was held move again. */
  release(): void {
    this.#search.clear()
    this.#screen.dropSelection()
    if (this.#view === 'output') this.#output.goToEnd()
  }

  draw(frame: Frame): void {
    if (frame.key === this.#key) this.#screen.draw(frame)
  }

  get #key(): string {
    return this.#shown?.terminal.key ?? ''
  }

  #choose(view: View): void {
    if (view === 'screen') this.#search.clear()
    this.#screen.dropSelection()
    const wasHidden = view !== this.#view
    this.#view = view
    this.#render()
    if (view === 'output' && wasHidden) this.#output.goToEnd()
    if (view === 'screen') this.#screen.focusIfTyping()
  }

  #render(): void {
    if (!this.#shown) return
    const { terminal, details } = this.#shown
    if (!details.hasScreen && !this.#screen.held) this.#view = 'output'
    byId('show-screen').hidden = !details.hasScreen && this.#view !== 'screen'
    byId('screen-view').hidden = this.#view !== 'screen'
    byId('output').hidden = this.#view !== 'output'
    if (this.#view === 'screen') byId('to-end').hidden = true
    for (const view of ['screen', 'output']) byId(`show-${view}`).ariaPressed = String(view === this.#view)
    if (this.#view === 'screen') this.#screen.open()
    this.#screen.setTyping(terminal.personHasKeyboard)
    this.#output.show(details)
  }

  async #copy(): Promise<void> {
    const text = request(`download?terminal=${this.#key}`).then((response) => response.text())
    // Safari lets a page write to the clipboard only in the turn of the click.
    const blob = text.then((all) => new Blob([all], { type: 'text/plain' }))
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })])
    byId('copy').textContent = 'Copied'
    setTimeout(() => byId('copy').replaceChildren('Copy'), COPIED_MS)
  }
}
