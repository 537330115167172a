const scratch = Buffer.allocUnsafeSlow(256 * 1024)

/**
 * Most output is lines with colour at most. This strips the colours and the CR of each CR LF in one pass over bytes,
 * which is several times faster than a regular expression. `rest` is a CR or the start of a colour at the very end.
 * Returns undefined for text that has any other control.
 */
export function readColouredLines(text: string): { lines: string; rest: string } | undefined {
  const bytes = 3 * text.length < scratch.length ? scratch : Buffer.allocUnsafe(3 * text.length + 1)
  const end = bytes.write(text)
  bytes[end] = 0
  const { kept, stop } = stripInPlace(bytes)
  const rest = text.slice(text.length - (end - stop))
  if (stop < end && (end - stop > 250 || !/^(?:\r|\x1b(?:\[[0-;]*)?)$/.test(bytes.toString('latin1', stop, end))))
    return undefined
  return { lines: kept === end ? text : bytes.toString('utf8', 0, kept), rest }
}

/**
 * Stops at the first other control. The bytes end in NUL, which saves a test for the end at each of them.
 * The codes are written out because a bundler turns named constants into variables, which triples the time.
 */
function stripInPlace(bytes: Uint8Array): { kept: number; stop: number } {
  let kept = 0
  for (let at = 0; ; at++) {
    let byte = bytes[at] as number
    while (byte >= 0x20 && byte !== 0x7f) {
      bytes[kept++] = byte
      byte = bytes[++at] as number
    }
    if (byte === 0x1b && bytes[at + 1] === 0x5b) {
      // ESC [, then digits, colons and semicolons, then m.
      let last = at + 2
      while (((bytes[last] as number) - 0x30) >>> 0 < 12) last++
      if (bytes[last] !== 0x6d || last - at > 250) return { kept, stop: at }
      at = last
    } else if (byte === 0x0a || byte === 0x09) bytes[kept++] = byte
    else if (byte !== 0x0d || bytes[at + 1] !== 0x0a) return { kept, stop: at }
  }
}
