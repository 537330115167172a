// The browser uses this too.

/** What stands in the place of output that is no longer kept. */
export function describeDropped(bytes: number): string {
  const [size, unit] = bytes >= 1e6 ? [bytes / 1e6, 'MB'] : bytes >= 1e3 ? [bytes / 1e3, 'kB'] : [bytes, 'bytes']
  return `[${Number(size.toFixed(1))} ${unit} of output no longer kept]`
}

/** A long text without its middle, since commands tend to differ at their ends. */
export function shorten(text: string, most: number): string {
  if (text.length <= most) return text
  const half = Math.floor((most - 1) / 2)
  return `${text.slice(0, half)}…${text.slice(-half)}`.replace(/\p{Cs}/gu, '')
}
