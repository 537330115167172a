import type { TerminalState } from '../protocol.js'
import { showDetails } from './details.js'
import { byId } from './dom.js'
import { showList } from './list.js'
import { showRequest } from './request.js'
import { openScreen, type Screen } from './screen.js'
import { act, follow } from './server.js'
import { offerShells } from './shells.js'

let terminals: TerminalState[] = []
let shownKey = ''
/** The person has picked a terminal, so the page stops following the newest. */
let picked = false
let screen: Screen | undefined
const seenRequests = new Set<string>()

function watch(key: string): void {
  shownKey = key
  screen?.clear()
  follow(key, {
    terminals(latest) {
      terminals = latest
      render()
    },
    frame: (frame) => frame.key === shownKey && screen?.draw(frame),
  })
}

function pick(key: string): void {
  picked = true
  watch(key)
  render()
}

function terminalToShow(): TerminalState | undefined {
  const shown = terminals.find(({ key }) => key === shownKey)
  // Another terminal would get the rest of what the person is typing.
  if (shown?.personHasKeyboard || shown?.request) return shown
  const asking = terminals.find(({ request }) => request && !seenRequests.has(request.id))
  if (asking) return asking
  const worthWatching = ({ live, hasProgram }: TerminalState) => live && hasProgram
  if (shown && (picked || worthWatching(shown))) return shown
  return terminals.findLast(worthWatching) ?? terminals.at(-1)
}

function render(): void {
  const terminal = terminalToShow()
  document.title = terminals.some(({ request }) => request) ? 'Your answer is needed · Terminals' : 'Terminals'
  byId('empty').hidden = Boolean(terminal)
  byId('terminal').hidden = !terminal
  showList(terminals, terminal?.key ?? '', pick)
  if (!terminal) return

  showDetails(terminal)
  // xterm.js measures its font when it opens, which it cannot do while hidden.
  if (terminal.hasProgram) screen ??= openScreen(byId('screen'), (text) => act(shownKey, { action: 'type', text }))
  if (terminal.key !== shownKey) watch(terminal.key)
  if (terminal.request) seenRequests.add(terminal.request.id)
  showRequest(terminal)
  screen?.setTyping(terminal.personHasKeyboard)
}

offerShells()
watch('')
