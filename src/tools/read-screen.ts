import { clip } from '../sessions/clip.js'
import { type ViewRow, viewScreen } from '../sessions/screen-view.js'
import type { Session } from '../sessions/session.js'
import { describeExactly, describeScreen } from './results/screen.js'

interface Options {
  maxBytes: number
  /** The caller has asked for every cell in its place. */
  exact?: boolean | undefined
  seen?: readonly ViewRow[] | undefined
  question?: Parameters<typeof describeScreen>[2]
}

/** A result's fields for a full screen, or for another that has highlights. `rows` is what the caller has then seen. */
export function readFullScreen({ terminal, markers, exit }: Session, { maxBytes, exact, seen, question }: Options) {
  const { fullScreen } = terminal
  const view = (fullScreen || exact) && !exit ? viewScreen(terminal, markers) : undefined
  if (!view || (!fullScreen && view.highlights.length === 0)) return undefined
  const whole = exact ? describeExactly(view) : describeScreen(view, seen, question)
  const text = clip(whole, maxBytes)
  const fields = { screen: clip(view.plain, maxBytes), highlights: view.highlights, screen_text: text }
  return { fields, rows: fullScreen && text === whole ? view.rows : undefined }
}
