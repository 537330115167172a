import { isUtf8 } from 'node:buffer'

const BOM = '\uFEFF'

/** A file as the caller sees and writes it: without a byte order mark, and with lines that end in `\n`. */
export interface FileText {
  text: string
  /** If not, each byte is one character of `text`. */
  isUtf8: boolean
  /** Puts the file's own mark and line ends back. */
  bytesOf(text: string, encoding: 'utf8' | 'latin1'): Buffer
}

export function readFileText(content: Buffer): FileText {
  const utf8 = isUtf8(content)
  const whole = content.toString(utf8 ? 'utf8' : 'latin1')
  const mark = whole.startsWith(BOM) ? BOM : ''
  // A file that mixes line ends, as a patch may, is left as it is.
  const crlf = whole.includes('\r\n') && !/(?<!\r)\n|\r\r\n/.test(whole)
  return {
    text: (crlf ? whole.replaceAll('\r\n', '\n') : whole).slice(mark.length),
    isUtf8: utf8,
    bytesOf: (text, encoding) =>
      Buffer.from((text.startsWith(BOM) ? '' : mark) + (crlf ? text.replace(/\r?\n/g, '\r\n') : text), encoding),
  }
}
