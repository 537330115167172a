import type { ServerResponse } from 'node:http'
import type { Entry } from './entry.js'
import { drawScreen } from './frame.js'
import type { History } from './history.js'
import type { PageEvents } from './protocol.js'

/** Quick enough for the echo of a key, and slow enough that a flood of output costs the host little. */
const FRAME_GAP_MS = 60

/** Whether a program waits is found by looking, not from an event. */
const LIST_GAP_MS = 250

/**
 * Streams the list of terminals, and the details and screen of one, until the browser goes. Each event replaces the one
 * before it, so a browser that is not reading is sent nothing, and no program ever waits for it. Returns the function
 * that ends the stream, and tells the browser that this is no fault.
 */
export function streamTo(response: ServerResponse, history: History, watched: Entry | undefined): () => void {
  const sent = new Map<keyof PageEvents, string>()
  const session = watched?.open?.session
  let frameTimer: NodeJS.Timeout | undefined

  function send<Name extends keyof PageEvents>(name: Name, make: () => PageEvents[Name]): void {
    if (response.writableEnded || response.destroyed) return
    // This runs from timers, where a throw would end the host.
    try {
      const data = JSON.stringify(make())
      if (data !== sent.get(name)) response.write(`event: ${name}\ndata: ${data}\n\n`)
      sent.set(name, data)
    } catch (error) {
      process.emitWarning(error as Error)
      response.destroy()
    }
  }

  function sendState(): void {
    send('terminals', () => ({ list: history.list(), active: history.active() }))
    if (watched) send('details', () => watched.details())
  }

  function sendFrame(): void {
    if (!watched || !session) return
    const { terminal, markers } = session
    send('frame', () => ({ key: watched.key, ...terminal.size, text: drawScreen(terminal, markers) }))
  }

  function sendFrameSoon(): void {
    frameTimer ??= setTimeout(() => {
      frameTimer = undefined
      if (!response.writableNeedDrain) sendFrame()
    }, FRAME_GAP_MS)
  }

  response.writeHead(200, { 'content-type': 'text/event-stream' }).write('retry: 1000\nid: 1\n\n')
  sendState()
  sendFrame()
  const listTimer = setInterval(() => response.writableNeedDrain || sendState(), LIST_GAP_MS)
  const stops = (['raw', 'resize', 'exit'] as const).map((name) => session?.terminal.on(name, sendFrameSoon))
  stops.push(session?.terminal.secrets.onAdd(sendFrameSoon), session?.terminal.shown.on('raw', sendFrameSoon))
  response.on('drain', sendFrameSoon).on('close', () => {
    clearInterval(listTimer)
    clearTimeout(frameTimer)
    for (const stop of stops) stop?.()
  })
  return () => {
    send('pause', () => true)
    response.end()
  }
}
