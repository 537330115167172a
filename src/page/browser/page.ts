import type { TerminalDetails, TerminalState } from '../protocol.js'
import { showDetails } from './details.js'
import { byId } from './dom.js'
import { listed, programsOf } from './list.js'
import { showRequest } from './request.js'
import { Rows } from './rows.js'
import { follow, showProblem } from './server.js'
import { offerShells } from './shells.js'
import { isReadingTimeline, showTimeline } from './timeline.js'
import { Views } from './views.js'

const views = new Views()
const list = new Rows(byId('list'), choose)
const programs = new Rows(byId('programs'), choose, true)
const followBox = byId<HTMLInputElement>('follow')
/** The requests that the person has seen. The page switches only to a new one. */
let seenRequests: Set<string> | undefined

let terminals: TerminalState[] = []
let activeKey = ''
let watchedKey = ''
let details: TerminalDetails | undefined
let connected = true

/** The person's choice is in the address, so that a reload keeps it. Without one, the page follows the agent. */
const chosenKey = () => location.hash.slice(1)

function setChoice(key: string): void {
  if (key !== chosenKey()) history.replaceState(null, '', key ? `#${key}` : location.pathname)
}

function choose(key: string): void {
  setChoice(key)
  watch(key || activeKey)
  render()
}

function watch(key: string): void {
  if (key !== watchedKey) connect(key)
}

function connect(key: string): void {
  watchedKey = key
  showProblem(undefined)
  const listeners: Parameters<typeof follow>[1] = {
    terminals(latest) {
      terminals = latest.list
      activeKey = latest.active
      seenRequests ??= new Set(chosenKey() ? terminals.flatMap(({ request }) => request?.id ?? []) : [])
      watch(keyToShow())
      render()
    },
    details(latest) {
      details = latest
      render()
    },
    frame: (frame) => views.draw(frame),
  }
  follow(key, listeners, (now) => {
    if (now === connected) return
    connected = now
    render()
  })
}

function keyToShow(): string {
  const watched = terminals.find(({ key }) => key === watchedKey)
  // Another terminal would get the rest of what the person is typing.
  if (watched?.personHasKeyboard || watched?.request) return watchedKey
  if (watched && watchedKey === details?.key && (views.held || isReadingTimeline())) {
    if (activeKey !== watchedKey) setChoice(watchedKey)
    return watchedKey
  }
  const asking = terminals.find(({ request }) => request && !seenRequests?.has(request.id))
  if (asking || !terminals.some(({ key }) => key === chosenKey())) setChoice('')
  return asking?.key ?? (chosenKey() || activeKey)
}

/** Without the server, nobody knows what still runs or asks. */
function asLastSeen(terminal: TerminalState): TerminalState {
  if (!terminal.live && terminal.tone !== 'waiting' && terminal.tone !== 'busy') return terminal
  const gone = { request: undefined, question: undefined, problem: undefined, step: undefined }
  return { ...terminal, ...gone, tone: 'plain', status: 'Disconnected', live: false, personHasKeyboard: false }
}

function render(): void {
  const known = connected ? terminals : terminals.map(asLastSeen)
  const terminal = known.find(({ key }) => key === details?.key)
  const asking = known.filter(({ request }) => request)
  const elsewhere = asking.find(({ key }) => key !== watchedKey)
  document.title = asking.length > 0 ? 'Your answer is needed · Terminals' : 'Terminals'
  byId('offline').hidden = connected
  byId('elsewhere').hidden = !elsewhere
  byId('go-there').onclick = () => elsewhere && choose(elsewhere.key)
  byId('empty').hidden = known.length > 0 || !connected
  byId('terminal').hidden = !terminal
  followBox.checked = !chosenKey()
  // Without the server, no other terminal can be shown.
  const current = connected ? watchedKey : (details?.key ?? '')
  list.show(listed(known, current), current, connected)
  if (!terminal || !details) return

  if (terminal.request) seenRequests?.add(terminal.request.id)
  showDetails(terminal, details)
  programs.show(terminal.hasProgram ? [] : programsOf(terminal.key, known), '', connected)
  views.show(terminal, details)
  showRequest(terminal, details)
  showTimeline(terminal, details)
}

followBox.onchange = () => {
  views.release()
  choose(followBox.checked ? '' : watchedKey)
}
addEventListener('hashchange', () => choose(chosenKey()))
offerShells()
connect(chosenKey())
