import { createRequire } from 'node:module'
import { StringDecoder } from 'node:string_decoder'
import type Iconv from 'iconv-lite'
import { UsageError } from './errors.js'

export interface Decoder {
  write(bytes: Buffer): string
  end(): string | undefined
}

/** How a program's text is written as bytes. */
export interface Encoding {
  readonly name: string
  /** Each byte is the character of the same number. */
  readonly rawBytes: boolean
  newDecoder(): Decoder
  encode(text: string): Buffer
  /** The first character that it has no bytes for. */
  findMissing(text: string): string | undefined
}

export const UTF8: Encoding = {
  name: 'utf8',
  rawBytes: false,
  newDecoder: () => new StringDecoder('utf8'),
  encode: (text) => Buffer.from(text),
  findMissing: () => undefined,
}

// Keys and escape sequences are ASCII, so they must come through unchanged.
const ASCII_SAMPLE = '\x1b[?1;2H+&-Az\r\n'
const LONGEST_CHARACTER = 4
const HIGH_BYTES = Buffer.from(Array.from({ length: 128 }, (_, index) => 128 + index))

/** Throws a `UsageError` for a name that is unknown, or is not of an encoding that a terminal can use. */
export function encodingNamed(name = 'utf8'): Encoding {
  if (/^utf-?8$/i.test(name)) return UTF8
  const iconv = createRequire(import.meta.url)('iconv-lite') as typeof Iconv
  const quoted = JSON.stringify(name)
  if (!/^[\w:. -]+$/.test(name) || !iconv.encodingExists(name)) {
    throw new UsageError(`unknown encoding ${quoted}: expected a name such as utf8, latin1, cp437, gbk or shift_jis`)
  }
  const encode = (text: string): Buffer => iconv.encode(text, name)
  if (encode(ASCII_SAMPLE).toString('latin1') !== ASCII_SAMPLE) {
    throw new UsageError(`a terminal cannot use the encoding ${quoted}, since it does not write ASCII as ASCII`)
  }
  return {
    name,
    rawBytes: iconv.decode(HIGH_BYTES, name) === HIGH_BYTES.toString('latin1'),
    newDecoder: () => wholeCharacters(() => iconv.getDecoder(name)),
    encode,
    // iconv-lite writes a question mark for what it cannot encode.
    findMissing: (text) => text.match(/[^\0-\x7f]/gu)?.find((character) => encode(character)[0] === 0x3f),
  }
}

/**
 * iconv-lite makes room for one UTF-16 unit a byte of each read, so it loses text where a short read ends a character
 * that an earlier one began. This keeps the start of a character back, and hands it over whole.
 */
function wholeCharacters(newDecoder: () => Decoder): Decoder {
  let held = Buffer.alloc(0)
  function decode(bytes: Buffer): [text: string, unfinished: string] {
    const decoder = newDecoder()
    return [decoder.write(bytes), decoder.end() ?? '']
  }
  return {
    write(more) {
      const bytes = Buffer.concat([held, more])
      for (let end = bytes.length; ; end--) {
        const [text, unfinished] = decode(bytes.subarray(0, end))
        held = bytes.subarray(end)
        if (!unfinished || held.length === LONGEST_CHARACTER - 1) return text + unfinished
      }
    },
    end: () => decode(held).join(''),
  }
}

/** Refuses text that the program would get with question marks in it. */
export function checkEncodable({ name, findMissing }: Encoding, text: string, secret: boolean): void {
  const missing = findMissing(text)
  if (missing === undefined) return
  const what = secret ? 'a character of the secret' : JSON.stringify(missing)
  throw new UsageError(`cannot type ${what}: the encoding ${name} does not have it`)
}
