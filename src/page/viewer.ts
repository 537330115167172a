import type { ServerResponse } from 'node:http'
import type { Session } from '../sessions/session.js'
import { drawScreen } from './frame.js'
import type { PageEvents, TerminalState } from './protocol.js'

/** Quick enough for the echo of a key, and slow enough that a flood of output costs the host little. */
const FRAME_GAP_MS = 60

/** Whether a program waits is found by looking, not from an event. */
const LIST_GAP_MS = 250

export interface Watched {
  key: string
  session: Session
}

/**
 * Streams the list of terminals, and the screen of one, until the browser goes. Each event replaces the one before
 * it, so a browser that is not reading is sent nothing, and no program ever waits for it.
 */
export function streamTo(response: ServerResponse, list: () => TerminalState[], watched: Watched | undefined): void {
  const sent = new Map<keyof PageEvents, string>()
  let frameTimer: NodeJS.Timeout | undefined

  function send<Name extends keyof PageEvents>(name: Name, make: () => PageEvents[Name]): void {
    if (response.writableNeedDrain || response.destroyed) return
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

  function sendFrame(): void {
    frameTimer = undefined
    if (!watched) return
    const { key, session } = watched
    send('frame', () => ({ key, ...session.terminal.size, text: drawScreen(session.terminal, session.markers) }))
  }

  function sendFrameSoon(): void {
    frameTimer ??= setTimeout(sendFrame, FRAME_GAP_MS)
  }

  response.writeHead(200, { 'content-type': 'text/event-stream' }).write('retry: 1000\n\n')
  send('terminals', list)
  sendFrame()
  const listTimer = setInterval(() => send('terminals', list), LIST_GAP_MS)
  // An input may be a new secret, to be masked on the screen as it stands.
  const stops = (['raw', 'input', 'resize', 'exit'] as const).map((name) =>
    watched?.session.terminal.on(name, sendFrameSoon),
  )
  response.on('drain', sendFrameSoon).on('close', () => {
    clearInterval(listTimer)
    clearTimeout(frameTimer)
    for (const stop of stops) stop?.()
  })
}
