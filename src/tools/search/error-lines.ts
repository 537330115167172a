import { blocksOf } from './blocks.js'

// Not inside a file name or an option, as in error.c or -Wno-error, and not in a count of none.
const ERROR_WORD =
  /\b(?<![/.-]|\b(?:0|no) )(?:errors?|fatal|fail(?:ed|ures?)?|panic(?:ked)?|exception|traceback|segmentation fault|permission denied|undefined reference|not ok|ERR!)(?![\w/-]|\.\w|[:=] ?0\b)/gi
const ERROR_CLASS = /[a-z](?:Error|Exception)(?::|$)|^E: /gm

/** The first errors are often the cause, and the last the outcome. */
const KEPT_AT_EACH_END = 5
const CONTEXT_CHARS = { before: 120, after: 200 }

/** The first and last few different lines that look like errors. */
export function errorLinesIn(parts: Iterable<string>): string[] {
  const found: string[] = []
  for (const block of blocksOf(parts)) {
    const places = [ERROR_WORD, ERROR_CLASS].flatMap((sign) => Array.from(block.matchAll(sign), ({ index }) => index))
    let lineEnd = -1
    for (const place of places.sort((a, b) => a - b)) {
      if (place < lineEnd) continue
      const newline = block.indexOf('\n', place)
      lineEnd = newline < 0 ? block.length : newline
      const start = Math.max(block.lastIndexOf('\n', place) + 1, place - CONTEXT_CHARS.before)
      const line = block.slice(start, Math.min(lineEnd, place + CONTEXT_CHARS.after)).toWellFormed()
      if (found.includes(line)) continue
      if (found.push(line) > 2 * KEPT_AT_EACH_END) found.splice(KEPT_AT_EACH_END, 1)
    }
  }
  return found
}
