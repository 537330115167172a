import { percentEncode } from './text/percent-encode.js'

/** What quoting adds to a text, wherever each dialect puts it, and however often it is applied. */
export const QUOTING_SIGNS = /['"\\]/g

/** A shorter rest would turn up in unrelated output. */
const SHORTEST_BARE = 6

const json = (text: string): string => JSON.stringify(text).slice(1, -1)

/** The ways in which a value is quoted, by a recipe's filters or by a program that prints it back. */
const QUOTINGS: readonly ((text: string) => string)[] = [
  json,
  // JSON in ASCII only, as Python writes it.
  (text) => json(text).replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  // A shell's single quotes, in two styles, and its double quotes.
  (text) => text.replaceAll("'", `'\\''`),
  (text) => text.replaceAll("'", `'"'"'`),
  (text) => text.replace(/["$`\\]/g, '\\$&'),
  // The single quotes of SQL, YAML and PowerShell, and those of Python and JavaScript.
  (text) => text.replaceAll("'", "''"),
  (text) => text.replace(/['\\]/g, '\\$&'),
  // A regular expression, and a URL.
  (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll('-', '\\x2d'),
  (text) => percentEncode(Buffer.from(text)),
  // Its UTF-8 bytes, on a terminal that shows raw bytes.
  (text) => Buffer.from(text).toString('latin1'),
  // Those bytes in octal or hex, as shells, git and Python write them, and torn apart by a program that knows only ASCII.
  (text) => replaceHighBytes(text, (byte) => `\\${byte.toString(8)}`),
  (text) => replaceHighBytes(text, (byte) => `\\x${byte.toString(16)}`),
  (text) => (/[a-z\d]/i.test(text) ? replaceHighBytes(text, () => '\ufffd') : text),
]

const replaceHighBytes = (text: string, write: (byte: number) => string): string =>
  text.replace(/[^\0-\x7f]+/g, (run) => Array.from(Buffer.from(run), write).join(''))

/** Quoting signs in the output are passed over too, so a form that has some must be known without them. */
function bare(form: string): string {
  const rest = form.replace(QUOTING_SIGNS, '')
  return rest.length < SHORTEST_BARE ? form : rest
}

/** The signs that each common encoder leaves as they are in a URL: in a query, a path, a form or a login. */
const KEPT_IN_URLS = ['', '~', '*', '~*', '~/', '!*()', "!~*'()", '~$&+,;=', "!~*'()$%&+,", "!~*'()#$&+,/:;=?@"]

/** A longer value is a file rather than a part of a URL, and forty forms of each of its lines would be slow to learn. */
const LONGEST_IN_URL = 4096

function urlFormsOf(text: string): string[] {
  return KEPT_IN_URLS.map((kept) => percentEncode(Buffer.from(text), kept))
    .flatMap((form) => [form, form.replace(/%[\dA-F]{2}/g, (byte) => byte.toLowerCase())])
    .flatMap((form) => [form, form.replaceAll('%20', '+')])
}

/** Shorter Base64 would turn up in unrelated data. */
const SHORTEST_BASE64 = 8

/** The value's Base64, and that of a longer text which holds it, such as `user:password`, wherever in that it starts. */
function base64Of(value: string): string[] {
  const inside = [0, 1, 2].map((before) => {
    const bytes = Buffer.from('x'.repeat(before) + value)
    // The characters at either end also have bits of what is around the value.
    return bytes.toString('base64').slice(Math.ceil((before * 8) / 6), Math.floor((bytes.length * 8) / 6))
  })
  const whole = [value, `${value}\n`].map((text) => Buffer.from(text).toString('base64'))
  return inside.every(({ length }) => length >= SHORTEST_BASE64) ? [...whole, ...inside] : []
}

/** Every text that gives a secret away: the whole and each of its lines, as they are and quoted, and its Base64. */
export function formsOf(value: string): Set<string> {
  // A line such as `}` gives nothing away, and is all over ordinary output.
  const lines = value.split(/[\r\n]+/).filter((line) => /[\p{L}\p{N}]/u.test(line))
  const plain = new Set([value, ...lines.map((line) => line.trim())])
  const quoted = [...plain].flatMap((text) => QUOTINGS.map((quote) => quote(text)))
  const inUrls = value.length > LONGEST_IN_URL ? [] : [...plain].flatMap(urlFormsOf)
  // A message quotes what a filter has quoted already.
  return new Set([
    ...plain,
    ...quoted,
    ...quoted.map(json),
    ...[...plain, ...quoted].map(bare),
    ...inUrls,
    ...base64Of(value),
  ])
}
