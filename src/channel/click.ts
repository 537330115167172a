import { sleep } from '../terminal/clock.js'
import { type Click, keysOfClick, NO_MOUSE, type Point } from '../terminal/mouse.js'
import { placesOf } from '../terminal/screen/find-text.js'
import { maskedGrid } from '../terminal/screen/masked-grid.js'
import type { Terminal } from '../terminal/types.js'
import type { Channel, TypeOptions } from './channel.js'

export interface ClickOptions extends TypeOptions {
  /** How long the text, and the program's wish for the mouse, may take to appear. */
  timeoutMs: number
  signal?: AbortSignal | undefined
}

/** Why nothing was clicked. `timeout` is for what more time might have cured, and `no_option` for a text in several places. */
export interface Refusal {
  reason: 'timeout' | 'no_option' | 'exited'
  message: string
}

/** Clicks that come sooner make a double click, which opens or runs things. mc counts them wherever they are. */
const BETWEEN_CLICKS_MS = 550
/** curses hands a click on only once no second one has come, and meanwhile seems to wait for input. */
const REACTION_MS = 400
/** A screen that never rests is clicked as it is. */
const LONGEST_SETTLING_MS = 1000
const LOOK_EVERY_MS = 50
const MOST_PLACES_LISTED = 8

const lastClicks = new WeakMap<Terminal, number>()

/** Presses and releases the left button, once the screen has settled and shows the place just once. */
export async function click(channel: Channel, target: Click, options: ClickOptions): Promise<Refusal | undefined> {
  const { terminal } = channel
  const { clock } = terminal
  const { timeoutMs, signal } = options
  await sleep(clock, (lastClicks.get(terminal) ?? -Infinity) + BETWEEN_CLICKS_MS - clock.now())
  const startedAt = clock.now()
  for (; ; await sleep(clock, LOOK_EVERY_MS)) {
    signal?.throwIfAborted()
    const waited = clock.now() - startedAt
    const atRest = terminal.readiness().settled || waited >= LONGEST_SETTLING_MS
    if (channel.exit) return { reason: 'exited', message: 'The program had ended, so nothing was clicked.' }
    if (!atRest) continue
    const found = locate(target, terminal)
    if ('reason' in found && found.reason === 'timeout' && waited < timeoutMs) continue
    if ('reason' in found) return found
    await channel.type({ kind: 'keys', keys: keysOfClick(found), click: target }, { ...options, delayMs: undefined })
    lastClicks.set(terminal, clock.now())
    const stopWhen = () => terminal.transcript.end > terminal.lastInput.offset
    await channel.wait([], { timeoutMs: REACTION_MS, stopWhen, signal })
    return undefined
  }
}

function locate(target: Click, terminal: Terminal): Point | Refusal {
  if (!terminal.takesMouse) return { reason: 'timeout', message: NO_MOUSE }
  const absent = (what: string) => ({ reason: 'timeout', message: `${what}, so nothing was clicked.` }) as const
  if ('at' in target) {
    const [{ rows, cols }, [row, col]] = [terminal.size, target.at]
    return row <= rows && col <= cols ? target.at : absent(`The screen has ${rows} rows and ${cols} columns`)
  }
  const quoted = JSON.stringify(terminal.secrets.mask(target.text))
  // The marks of a highlight may have been copied with the text.
  const grid = maskedGrid(terminal)
  const exact = placesOf(target.text, grid)
  const [place, ...others] = exact.length > 0 ? exact : placesOf(target.text.replace(/[«»]/g, ''), grid)
  if (!place) return absent(`The screen does not show ${quoted}`)
  if (others.length === 0) return place
  const places = [place, ...others].slice(0, MOST_PLACES_LISTED).map((each) => `[${each}]`)
  const message = `${quoted} is in ${others.length + 1} places, so nothing was clicked. Give more of the text, or click_at: ${places.join(' ')}.`
  return { reason: 'no_option', message }
}
