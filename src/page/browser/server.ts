import type { PageEvents, TerminalAction } from '../protocol.js'
import { byId, setText } from './dom.js'

let events: EventSource | undefined
let lastAction: Promise<unknown> = Promise.resolve()

/** Follows the list, and the screen of the terminal `key`, in place of whatever was followed before. */
export function follow(key: string, listeners: { [Name in keyof PageEvents]: (data: PageEvents[Name]) => void }): void {
  events?.close()
  events = new EventSource(`events?terminal=${key}`)
  for (const [name, listener] of Object.entries(listeners)) {
    events.addEventListener(name, ({ data }) => listener(JSON.parse(data)))
  }
  events.onopen = events.onerror = ({ type }) => {
    byId('offline').hidden = type === 'open'
  }
}

/** Rejects with the server's own words. */
export async function request<Reply>(path: string, body?: object): Promise<Reply> {
  // Under the page's own policy of no referrer, some browsers would not name its origin.
  const post = { method: 'POST', body: JSON.stringify(body), referrerPolicy: 'strict-origin' } as const
  const response = await fetch(path, body && post)
  if (!response.ok) throw new Error(await response.text())
  return response.json()
}

/** Actions go one at a time, so that keys arrive in the order in which they were pressed. */
export function act(key: string, action: TerminalAction): void {
  lastAction = lastAction
    .then(() => request(`terminals/${key}`, action))
    .then(
      () => setText(byId('problem'), undefined),
      (error: Error) => setText(byId('problem'), error.message),
    )
}
