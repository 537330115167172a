import type { PageEvents, TerminalAction } from '../protocol.js'
import { byId, setText } from './dom.js'

type Listeners = { [Name in Exclude<keyof PageEvents, 'pause'>]: (data: PageEvents[Name]) => void }

let events: EventSource | undefined
let comeBack: (() => void) | undefined
let lastAction: Promise<unknown> = Promise.resolve()

// The server leaves a stream only to the tabs that were used last. This one is being used now.
for (const name of ['focus', 'pointerdown', 'keydown']) addEventListener(name, () => comeBack?.(), true)

/** Follows the list, and the terminal `key`, in place of whatever was followed before. */
export function follow(key: string, listeners: Listeners, onConnection: (connected: boolean) => void): void {
  events?.close()
  comeBack = undefined
  const source = new EventSource(`events?terminal=${key}`)
  events = source
  for (const [name, listener] of Object.entries(listeners)) {
    source.addEventListener(name, ({ data }) => listener(JSON.parse(data) as never))
  }
  let paused = false
  source.addEventListener('pause', () => {
    paused = true
    comeBack = () => follow(key, listeners, onConnection)
  })
  source.onopen = () => {
    comeBack = undefined
    onConnection(true)
  }
  source.onerror = () => {
    if (!paused) onConnection(false)
    paused = false
  }
}

/** Rejects with the server's own words. */
export async function request(path: string, body?: object): Promise<Response> {
  // Under the page's own policy of no referrer, some browsers would not name its origin.
  const post = { method: 'POST', body: JSON.stringify(body), referrerPolicy: 'strict-origin' } as const
  const response = await fetch(path, body && post).catch(() => {
    throw new Error('The server did not answer.')
  })
  if (!response.ok) throw new Error(await response.text())
  return response
}

export async function requestJson<Reply>(path: string, body?: object): Promise<Reply> {
  return (await request(path, body)).json()
}

export function showProblem(error: Error | undefined): void {
  setText(byId('problem'), error?.message)
}

/** Actions go one at a time, so that keys arrive in the order in which they were pressed. Resolves to whether it was done. */
export function act(key: string, action: TerminalAction): Promise<boolean> {
  // End must not wait behind a paste that the program is slow to take.
  const done = (action.action === 'end' ? Promise.resolve() : lastAction)
    .then(() => requestJson(`terminals/${key}`, action))
    .then(
      () => undefined,
      (error: Error) => error,
    )
  lastAction = done.then(showProblem)
  return done.then((error) => !error)
}
