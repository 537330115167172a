import { tmpdir } from 'node:os'
import type { Capture } from '../../engine/run/types.js'
import type { Session } from '../../sessions/session.js'
import { SpillFile } from '../../terminal/output-log/spill.js'
import { clip } from './text.js'

type Captures = Record<string, Capture>

/** About what the text spends on the name and index of an entry. */
const ENTRY_BYTES = 8

interface Fitted {
  captures: Captures
  truncated?: true
  spill_path?: string | undefined
}

/** Captures that do not fit a page are cut, the longest first, and saved whole in a file that lasts as long as the job. */
export function fitCaptures(captures: Captures, maxBytes: number, session: Session): Fitted {
  if (sizeOf(captures) <= maxBytes) return { captures }
  const { spillDir = tmpdir(), maxSpillBytes } = session.settings
  const file = new SpillFile(spillDir, maxSpillBytes)
  const whole = Buffer.from(JSON.stringify(captures, undefined, 1))
  const saved = file.append(whole) === whole.length
  if (saved) session.on('dispose', () => file.remove())
  else file.remove()

  let fitted = captures
  for (let limit = maxBytes; limit > 0 && sizeOf(fitted) > maxBytes; limit = Math.floor(limit * 0.8)) {
    fitted = Object.fromEntries(Object.entries(fitted).map(([name, value]) => [name, cut(value, limit)]))
  }
  return { captures: fitted, truncated: true, spill_path: saved ? file.path : undefined }
}

function cut(capture: Capture, limit: number): Capture {
  if (typeof capture === 'string') return clip(capture, limit)
  return capture.slice(0, limit).map((entry) => entry && cut(entry, limit))
}

function sizeOf(captures: Captures): number {
  const size = (name: string, capture: Capture | null): number =>
    Array.isArray(capture)
      ? capture.reduce((sum, entry) => sum + size(name, entry), 0)
      : name.length + ENTRY_BYTES + Buffer.byteLength(capture ?? '')
  return Object.entries(captures).reduce((sum, [name, capture]) => sum + size(name, capture), 0)
}
