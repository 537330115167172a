import { Unicode11Addon } from '@xterm/addon-unicode11'
import { Terminal } from '@xterm/xterm'
import type { Frame } from '../protocol.js'

const RESET = '\x1bc'

const LIGHT = { background: '#fafbfc', foreground: '#1b1e24', cursor: '#1b1e24', selectionBackground: '#c9d5ff' }
const DARK = { background: '#0e1014', foreground: '#e6e8ec', cursor: '#e6e8ec', selectionBackground: '#34406b' }

export interface Screen {
  draw(frame: Frame): void
  clear(): void
  setTyping(typing: boolean): void
}

export function openScreen(parent: HTMLElement, onKeys: (text: string) => void): Screen {
  const xterm = new Terminal({
    allowProposedApi: true,
    disableStdin: true,
    fontFamily: getComputedStyle(parent).getPropertyValue('--mono'),
    fontSize: 14,
    // Programs choose their colours for a dark background.
    minimumContrastRatio: 4.5,
  })
  xterm.loadAddon(new Unicode11Addon())
  xterm.unicode.activeVersion = '11'
  const dark = matchMedia('(prefers-color-scheme: dark)')
  const setTheme = () => {
    xterm.options.theme = dark.matches ? DARK : LIGHT
  }
  dark.addEventListener('change', setTheme)
  setTheme()
  xterm.open(parent)
  xterm.onData(onKeys)
  // While the person only watches, Tab and the browser's shortcuts stay theirs.
  xterm.attachCustomKeyEventHandler(() => !xterm.options.disableStdin)

  return {
    draw({ rows, cols, text }) {
      const scrolledBack = xterm.buffer.active.baseY - xterm.buffer.active.viewportY
      xterm.resize(cols, rows)
      // In one write, so that the empty screen is never painted.
      xterm.write(RESET + text, () => scrolledBack && xterm.scrollLines(-scrolledBack))
    },
    clear: () => xterm.write(RESET),
    setTyping(typing) {
      if (typing && xterm.options.disableStdin) xterm.focus()
      xterm.options.disableStdin = !typing
    },
  }
}
