import { readFileSync, statSync } from 'node:fs'
import { messageOf, UsageError } from '../../terminal/errors.js'
import { MAX_COLS, MAX_ROWS } from '../../terminal/limits.js'
import { attempt } from '../../terminal/platform/index.js'
import type { Size } from '../../terminal/types.js'
import { adoptEvents, isForeign } from './foreign-cast.js'
import { CAST_FORMAT, type Cast, type CastEvent, findMarker, type Markers } from './format.js'

/** A recording is held in memory, and replayed several times. */
const MAX_CAST_BYTES = 32 * 1024 * 1024

const isText = (value: unknown) => typeof value === 'string'
const isTextList = (value: unknown) => Array.isArray(value) && value.every(isText)
const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

const MARKER_CHECKS: Record<keyof Markers, (value: unknown) => boolean> = {
  format: Number.isInteger,
  nonce: isText,
  encoding: isText,
  secrets: isTextList,
  typing: isTextList,
  waiting: (value) => ['strong', 'weak', 'busy', 'unknown'].includes(value as string),
  echo: (value) => isRecord(value) && typeof value.echo === 'boolean' && typeof value.canonical === 'boolean',
  signal: isText,
  keyboard: (value) => value === true,
  resume: (value) => isRecord(value) && Object.values(value).every(isText),
  close: (value) => value === true,
  exit: (value) => isRecord(value) && (Number.isInteger(value.code) || isText(value.signal)),
  status: isText,
}

/** An event as any version of asciicast has it, with its line in the file. */
type Row = [row: unknown, line: number]

/** Reads asciicast v1, v2 or v3. */
export function readCast(file: string): Cast {
  const refuse = (line: number, expected: string): never => {
    throw new UsageError(`${file}:${line}: expected ${expected}.`)
  }
  const { header, rows } = splitCast(readText(file))
  const { version, term, width, height } = isRecord(header) ? header : ({} as Record<string, unknown>)
  const size =
    (version === 3 && isRecord(term) && toSize(term.cols, term.rows)) ||
    ((version === 1 || version === 2) && toSize(width, height)) ||
    refuse(1, `the header of an asciicast v1, v2 or v3 recording, at most ${MAX_COLS} wide and ${MAX_ROWS} high`)
  let ms = 0
  const events = rows.flatMap(([row, line]) => {
    const [seconds, code, data] = Array.isArray(row) ? row : []
    if (!Number.isFinite(seconds) || !isText(data)) {
      return refuse(line, version === 1 ? 'frames such as [1.5, "text"]' : 'an event such as [1.5, "o", "text"]')
    }
    // Only v2 counts from the start. The others count from the event before.
    ms = seconds * 1000 + (version === 2 ? 0 : ms)
    const event = toEvent(code, data)
    return event ? [{ ...event, ms, line } as CastEvent] : []
  })
  const foreign = isForeign(events)
  const cast = { file, size, foreign, events: foreign ? adoptEvents(events) : events }
  const format = findMarker(cast, 'format') ?? CAST_FORMAT
  if (format > CAST_FORMAT) {
    throw new UsageError(`${file} has recording format ${format}, and this release reads up to ${CAST_FORMAT}.`)
  }
  return cast
}

/** v1 is one JSON document, with output alone. Later versions have one value a line, and v3 has comments. */
function splitCast(text: string): { header: unknown; rows: Row[] } {
  const whole = parseJson(text)
  if (isRecord(whole) && whole.version === 1) {
    const frames: unknown[] = Array.isArray(whole.stdout) ? whole.stdout : [undefined]
    return { header: whole, rows: frames.map((frame) => [Array.isArray(frame) && [frame[0], 'o', frame[1]], 1]) }
  }
  const [first, ...rows] = text
    .split(/\r\n?|\n/)
    .flatMap((line, index): Row[] => (/^\s*(#|$)/.test(line) ? [] : [[parseJson(line), index + 1]]))
  return { header: first?.[0], rows }
}

function readText(file: string): string {
  try {
    const stats = statSync(file)
    if (!stats.isFile()) throw new Error('it is not a file')
    if (stats.size > MAX_CAST_BYTES) throw new Error(`it is larger than the limit of ${MAX_CAST_BYTES} bytes`)
    return readFileSync(file, 'utf8').replace(/^\ufeff/, '')
  } catch (error) {
    throw new UsageError(`Cannot read the recording ${file}: ${messageOf(error)}`)
  }
}

/** Events and markers that are not ours, such as a chapter that somebody added, are passed over. */
function toEvent(code: unknown, data: string): { kind: string; value: unknown } | undefined {
  if (code === 'o') return { kind: 'output', value: data }
  if (code === 'i') return { kind: 'input', value: data }
  if (code === 'x' && /^\d+$/.test(data)) return { kind: 'exit', value: { code: Number(data) } }
  if (code === 'r') {
    const [cols, rows] = data.split('x').map(Number)
    const size = toSize(cols, rows)
    return size && { kind: 'resize', value: size }
  }
  const [, name = '', json = ''] = (code === 'm' && /^(\w+) (.*)$/s.exec(data)) || []
  const value = parseJson(json)
  const known = Object.hasOwn(MARKER_CHECKS, name) && MARKER_CHECKS[name as keyof Markers](value)
  return known ? { kind: name, value } : undefined
}

function toSize(cols: unknown, rows: unknown): Size | undefined {
  const fits = (count: unknown, most: number): count is number =>
    Number.isInteger(count) && Number(count) > 0 && Number(count) <= most
  return fits(cols, MAX_COLS) && fits(rows, MAX_ROWS) ? { rows, cols } : undefined
}

const parseJson = (text: string): unknown => attempt(() => JSON.parse(text))
