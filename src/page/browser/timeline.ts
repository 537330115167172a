import type { TerminalDetails, TerminalState, TimelineEvent } from '../protocol.js'
import { byId, element, hasSelectionIn, isAtEnd, setChildren } from './dom.js'
import { timeOf } from './time.js'

const list = byId('timeline')
/** By their content, so that an event which has not changed stays as it is. */
let items = new Map<string, HTMLElement>()
let shownKey = ''
let atEnd = true
let scrollTop = 0

// Its end also goes out of view when the page around it changes, and that is not the person's doing.
list.onscroll = () => {
  atEnd = isAtEnd(list) || (atEnd && list.scrollTop >= scrollTop)
  scrollTop = list.scrollTop
}

export function showTimeline({ key, startedAt }: TerminalState, { timeline, droppedEvents }: TerminalDetails): void {
  atEnd ||= key !== shownKey
  shownKey = key
  const note = droppedEvents > 0 ? `The first ${droppedEvents} events are no longer kept.` : undefined
  const events = [{ at: startedAt, title: 'Started', note }, ...timeline]
  const earlier = items
  items = new Map()
  for (const [index, event] of events.entries()) {
    const id = JSON.stringify([index + droppedEvents, event])
    items.set(id, earlier.get(id) ?? itemOf(event))
  }
  setChildren(list, [...items.values()])
  if (isReadingTimeline()) return
  list.scrollTop = list.scrollHeight
  scrollTop = list.scrollTop
}

export const isReadingTimeline = () => !atEnd || hasSelectionIn(list)

function itemOf({ at, title, question, typed, note, tone = 'plain' }: TimelineEvent): HTMLElement {
  const parts = Object.entries({ what: title, at: timeOf(at), asked: question, typed, said: note })
  const item = element('li', '', ...parts.flatMap(([name, text]) => (text ? element('span', name, text) : [])))
  item.dataset.tone = tone
  return item
}
