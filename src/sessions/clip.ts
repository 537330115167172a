import { boundaryBefore } from './output-log/bytes.js'

/** The start of a text, with an ellipsis where it was cut. */
export function clip(text: string, maxBytes: number): string {
  const bytes = Buffer.from(text)
  return bytes.length <= maxBytes ? text : `${bytes.toString('utf8', 0, boundaryBefore(bytes, maxBytes))}…`
}
