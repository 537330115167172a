/** A line longer than this is taken in pieces, so that output with no newline needs no more memory. */
const LONGEST_LINE = 1024 * 1024

/** Regroups text so that each block holds whole lines, without the last one's newline. */
export function* blocksOf(parts: Iterable<string>): Generator<string> {
  let rest = ''
  for (const part of parts) {
    const text = rest + part
    const end = text.lastIndexOf('\n')
    rest = text.slice(end + 1)
    if (end >= 0) yield text.slice(0, end)
    if (rest.length <= LONGEST_LINE) continue
    yield rest
    rest = ''
  }
  if (rest) yield rest
}
