import { setImmediate } from 'node:timers/promises'
import type { Regex } from '../../channel/match/regex.js'
import type { OutputLog } from '../../sessions/output-log/output-log.js'
import { blocksOf } from './blocks.js'

export interface SearchOptions {
  /** Lines to show before and after each match. */
  context: number
  maxBytes: number
  signal: AbortSignal | undefined
}

export interface Findings {
  /** As `grep -n` prints them. */
  output: string
  /** Matching lines, also those that did not fit. */
  matches: number
  truncated: boolean
  /** Output that is no longer kept. */
  unsearchedBytes: number
}

const LONGEST_LINE = 500

/** Finds the lines that match, in read and unread output. Consumes nothing. */
export async function searchLog(log: OutputLog, pattern: Regex, options: SearchOptions): Promise<Findings> {
  // No more lines than bytes can be shown.
  const context = Math.min(options.context, options.maxBytes)
  const { parts, totalBytes } = log.kept()
  const findings = { output: '', matches: 0, truncated: false, unsearchedBytes: totalBytes }
  let room = options.maxBytes
  let number = 0
  let lastShown = 0
  let showUpTo = 0
  let earlier: string[] = []

  function show(line: string, at: number, mark: ':' | '-'): void {
    const gap = context > 0 && lastShown > 0 && at > lastShown + 1 ? '--\n' : ''
    lastShown = at
    if (findings.truncated) return
    const row = `${gap}${at}${mark}${excerpt(line, pattern)}\n`
    room -= Buffer.byteLength(row)
    if (room < 0) findings.truncated = true
    else findings.output += row
  }

  function* counted(): Generator<string> {
    for (const part of parts) {
      findings.unsearchedBytes -= Buffer.byteLength(part)
      yield part
    }
  }

  for (const block of blocksOf(counted())) {
    const promising = pattern.mayMatch(block)
    const lines = earlier.concat(block.split('\n'))
    for (let index = earlier.length; index < lines.length; index++) {
      const line = lines[index] as string
      number++
      if (promising && pattern.mayMatch(line) && pattern.test(line)) {
        findings.matches++
        for (let back = Math.min(context, number - lastShown - 1); back > 0; back--) {
          show(lines[index - back] as string, number - back, '-')
        }
        show(line, number, ':')
        showUpTo = number + context
      } else if (number <= showUpTo) show(line, number, '-')
    }
    earlier = context > 0 ? lines.slice(-context) : []
    // Other terminals go on while a large log is searched.
    await setImmediate()
    options.signal?.throwIfAborted()
  }
  return findings
}

/** A long line is cut around its match. */
function excerpt(line: string, pattern: Regex): string {
  if (line.length <= LONGEST_LINE) return line
  const start = Math.max(0, (pattern.find(line)?.start ?? 0) - LONGEST_LINE / 4)
  const end = start + LONGEST_LINE
  return `${start > 0 ? '…' : ''}${line.slice(start, end).toWellFormed()}${end < line.length ? '…' : ''}`
}
