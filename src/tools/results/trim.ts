// Fits the parts of a result into the size that the host shows.
import type { Capture, RunResult } from '../../engine/run/types.js'
import { clip } from '../../sessions/clip.js'
import { tailStart } from '../../sessions/output-log/bytes.js'
import type { Settings } from '../../sessions/settings.js'

type Captures = Record<string, Capture>

const BYTES_PER_TOKEN = 4
const LONGEST_LINE = 1000
/** About what the text spends on the name and index of a capture. */
const ENTRY_BYTES = 8
/** A shorter capture may be in a message by chance. */
const SHORTEST_QUOTE = 10
const CONTEXT_LINES = 10
/** A recipe may run `ssh -v` only to follow the login. */
const DEBUG_LINE = /^debug\d: /

/** The most bytes for each part of a result, such that the host shows the whole of it. */
export function limitsOf({ maxResultBytes }: Settings) {
  const besidePage = Math.max(5000, maxResultBytes / 5)
  const page = maxResultBytes - besidePage
  const share = (part: number) => Math.floor(besidePage * part)
  return { page, screen: Math.floor(page / 2), message: share(0.4), tail: share(0.2), line: share(0.1) }
}

/** The room for output, beside a `screen` if the result has one. */
export function pageBytes(settings: Settings, tokens = settings.defaultMaxOutputTokens, screen = ''): number {
  const asked = BYTES_PER_TOKEN * Math.min(tokens, settings.maxOutputTokens)
  return Math.max(1, Math.floor(Math.min(asked, limitsOf(settings).page - Buffer.byteLength(screen))))
}

/** Lowers `size` until the text fits into its `share` of the host's limit on lines. */
export function withinLines(settings: Settings, share: number, size: number, textOf: (size: number) => string): number {
  if (!settings.maxResultLines) return size
  let fitted = size
  while (fitted > 1 && textOf(fitted).split('\n').length > share * settings.maxResultLines) {
    fitted = Math.floor(fitted * 0.8)
  }
  return fitted
}

export const trimLine = (line: string) => clip(line, LONGEST_LINE)

/** Cuts each line alike, so that together they take no more than `maxBytes`. */
export const trimLines = (lines: readonly string[], maxBytes: number) =>
  lines.map((line) => clip(line, Math.floor(maxBytes / lines.length)))

/** Fits a run's result into a page. Its `captures` are the same object unless they had to be cut. */
export function trimRun(result: RunResult, settings: Settings, maxTokens: number | undefined): RunResult {
  const { message, prompt, hint } = result
  const limits = limitsOf(settings)
  const screen = result.screen && clip(result.screen, Math.floor(limits.screen / 2))
  const size = pageBytes(settings, maxTokens, screen)
  const bytes = Buffer.from(result.output)
  const tail = (most: number) => bytes.toString('utf8', tailStart(bytes, most))
  const output = tail(withinLines(settings, 0.2, Math.ceil(size / 2), tail))
  const captures = (most: number) => trimCaptures(result.captures, most)
  const capturedText = (most: number) => textOfCapture(Object.values(captures(most)))
  return {
    ...result,
    output,
    ...(output !== result.output && { output_truncated: true }),
    captures: captures(withinLines(settings, 0.6, size - Buffer.byteLength(output), capturedText)),
    ...(screen && { screen }),
    ...(message && { message: clip(message, limits.message) }),
    ...(prompt && { prompt: clip(prompt, limits.line) }),
    ...(hint && { hint: clip(hint, limits.line) }),
  }
}

export function isQuoted(text: string, message = ''): boolean {
  const isDistinct = text.length >= SHORTEST_QUOTE || text.includes('\n')
  return isDistinct ? message.includes(text) : message.endsWith(`: ${text}`)
}

/**
 * The part of the output that the text shows. Captures, or a failure that quotes the program, make most of it needless.
 */
export function outputWorthReading({ status, reason, message, output }: RunResult, captured: string[]): string {
  if (status === 'completed') return captured.length > 0 ? '' : output
  if (reason !== 'fail') return output
  const quotes = captured.some((text) => isQuoted(text, message))
  const lines = output.split('\n').filter((line) => !DEBUG_LINE.test(line))
  const quoted = new Set(message?.split('\n').map((line) => line.trim()))
  const isNews = (line: string) => !quoted.has(line.trim()) && !isQuoted(line.trim(), message)
  return (quotes ? lines.slice(-CONTEXT_LINES) : lines).filter(isNews).join('\n').trimEnd()
}

/** Cuts the longest first. */
function trimCaptures(captures: Captures, maxBytes: number): Captures {
  let fitted = captures
  for (let limit = maxBytes; limit > 0 && sizeOf(fitted) > maxBytes; limit = Math.floor(limit * 0.8)) {
    fitted = Object.fromEntries(Object.entries(fitted).map(([name, value]) => [name, cut(value, limit)]))
  }
  return fitted
}

function textOfCapture(capture: Capture | null): string {
  return Array.isArray(capture) ? capture.map(textOfCapture).join('\n') : (capture ?? '')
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
