import { Unicode11Addon } from '@xterm/addon-unicode11'
import { Terminal } from '@xterm/xterm'
import type { Frame, TerminalAction } from '../protocol.js'
import { byId } from './dom.js'

const RESET = '\x1bc'

const LIGHT = { background: '#fafbfc', foreground: '#1b1e24', cursor: '#1b1e24', selectionBackground: '#c9d5ff' }
const DARK = { background: '#0e1014', foreground: '#e6e8ec', cursor: '#e6e8ec', selectionBackground: '#34406b' }

/** The font shrinks until the columns fit. Below the least size, the screen scrolls sideways. */
const FONT_SIZE = { least: 9, most: 13 }
const CELL_WIDTH = 0.61
const PADDING = 20

export interface ScreenEvents {
  act(action: TerminalAction): void
  /** The person wants to see what is above the screen. */
  scrollBack(): void
}

/** A terminal's screen in colour, which takes the person's keys while they have the keyboard. */
export class Screen {
  readonly #view = byId('screen-view')
  readonly #events: ScreenEvents
  readonly #xterm = new Terminal({
    allowProposedApi: true,
    disableStdin: true,
    fontFamily: getComputedStyle(this.#view).getPropertyValue('--mono'),
    fontSize: FONT_SIZE.most,
    lineHeight: 1.15,
    // Programs choose their colours for a dark background.
    minimumContrastRatio: 4.5,
    scrollback: 0,
  })
  /** The latest frame, until it has been drawn. */
  #frame: Frame | undefined
  #selecting = false

  constructor(events: ScreenEvents) {
    const xterm = this.#xterm
    this.#events = events
    xterm.loadAddon(new Unicode11Addon())
    xterm.unicode.activeVersion = '11'
    const dark = matchMedia('(prefers-color-scheme: dark)')
    const setTheme = () => {
      xterm.options.theme = dark.matches ? DARK : LIGHT
    }
    dark.addEventListener('change', setTheme)
    setTheme()
    new ResizeObserver(() => this.#fit()).observe(this.#view)

    xterm.onData((text) => events.act({ action: 'type', text }))
    xterm.attachCustomKeyEventHandler((event) => this.#goesToProgram(event))
    xterm.onSelectionChange(() => this.#drawLatest())
    // These listen on the way down, to come before xterm.js.
    this.#view.addEventListener('paste', (event) => this.#paste(event), true)
    this.#view.addEventListener('wheel', (event) => this.#wheel(event), { capture: true, passive: true })
    this.#view.addEventListener('pointerdown', () => this.#setSelecting(true))
    for (const name of ['pointerup', 'pointercancel']) addEventListener(name, () => this.#setSelecting(false))
  }

  /** A new frame would take the selection away. */
  get held(): boolean {
    return this.#selecting || this.#xterm.hasSelection()
  }

  /** Call when it is in view, since xterm.js measures its font as it opens. */
  open(): void {
    if (!this.#xterm.element) this.#xterm.open(byId('screen'))
  }

  draw(frame: Frame): void {
    this.#frame = frame
    this.#drawLatest()
  }

  clear(): void {
    this.#frame = undefined
    this.dropSelection()
    this.#xterm.write(RESET)
  }

  dropSelection(): void {
    this.#xterm.clearSelection()
  }

  focusIfTyping(): void {
    // Another tab may have taken the keyboard, while a password is being typed in this one.
    if (!this.#xterm.options.disableStdin && document.activeElement?.id !== 'secret') this.#xterm.focus()
  }

  setTyping(typing: boolean): void {
    const xterm = this.#xterm
    if (xterm.textarea) xterm.textarea.tabIndex = typing ? 0 : -1
    if (typing === !xterm.options.disableStdin) return
    xterm.options.disableStdin = !typing
    const { activeElement } = document
    const hadFocus = activeElement === xterm.textarea || activeElement?.matches('body, #hand-back')
    if (typing) this.focusIfTyping()
    else if (hadFocus) byId('take').focus()
  }

  #drawLatest(): void {
    const frame = this.#frame
    byId('frozen').hidden = !frame || !this.#xterm.hasSelection()
    if (!frame || this.held) return
    this.#frame = undefined
    this.#xterm.resize(frame.cols, frame.rows)
    this.#fit()
    // In one write, so that the empty screen is never painted.
    this.#xterm.write(RESET + frame.text)
  }

  #setSelecting(selecting: boolean): void {
    this.#selecting = selecting
    this.#drawLatest()
  }

  #fit(): void {
    if (this.#view.hidden) return
    const size = Math.floor((2 * (this.#view.offsetWidth - PADDING)) / (this.#xterm.cols * CELL_WIDTH)) / 2
    this.#xterm.options.fontSize = Math.min(FONT_SIZE.most, Math.max(FONT_SIZE.least, size))
  }

  #goesToProgram(event: KeyboardEvent): boolean {
    const xterm = this.#xterm
    // By its place where the layout has no Latin letters.
    const key = /^[ -~]$/.test(event.key) ? event.key.toLowerCase() : event.code.replace('Key', '').toLowerCase()
    const control = event.ctrlKey && !event.altKey && event.type === 'keydown'
    if (control && key === 'c' && (xterm.hasSelection() || event.shiftKey)) {
      event.preventDefault()
      // xterm.js answers the event with its selection. The next Ctrl+C interrupts again.
      document.execCommand('copy')
      xterm.clearSelection()
      return false
    }
    // While the person only watches, Tab and the browser's shortcuts stay theirs.
    if (xterm.options.disableStdin) {
      if (key === 'escape') xterm.clearSelection()
      return false
    }
    if (control && (key === ']' || event.code === 'BracketRight')) {
      event.preventDefault()
      if (!event.repeat) this.#events.act({ action: 'hand-back' })
      return false
    }
    // Left to the browser, which then pastes.
    return !(control && key === 'v')
  }

  /** The server types it, since a terminal would cut a long line that came as keys. */
  #paste(event: ClipboardEvent): void {
    event.preventDefault()
    event.stopPropagation()
    const text = event.clipboardData?.getData('text/plain')
    if (!text || this.#xterm.options.disableStdin) return
    this.#xterm.clearSelection()
    this.#events.act({ action: 'paste', text })
  }

  #wheel(event: WheelEvent): void {
    const { options, buffer } = this.#xterm
    // xterm.js turns the wheel into arrow keys, which suits only a full-screen program.
    if (!options.disableStdin && buffer.active.type === 'alternate') return
    event.stopPropagation()
    const isScrolled = scrollY > 0 || document.querySelector('main')?.scrollTop
    if (-event.deltaY > Math.abs(event.deltaX) && !event.ctrlKey && !isScrolled) this.#events.scrollBack()
  }
}
