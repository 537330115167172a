/** Words in lower case. In scripts with no spaces, each character is one. */
const wordsOf = (text) =>
  String(text)
    .toLowerCase()
    .match(
      /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}])+/gu,
    ) ?? []

export const lettersOf = (text) => wordsOf(text).join('')

const same = (one, other) => [one].flat().map(lettersOf).join('|') === [other].flat().map(lettersOf).join('|')

/** The rows that the question's words may come from: those of the label, or else the last that hold its text. */
export function rowsOf({ text = '', rows }, screen) {
  if (rows) return screen.slice(rows[0] - 1, rows[1])
  if (!text) return []
  for (let count = 1; count <= screen.length; count++) {
    for (let first = screen.length - count; first >= 0; first--) {
      const span = screen.slice(first, first + count)
      if (lettersOf(span.join('')).includes(lettersOf(text))) return span
    }
  }
  return []
}

/** Compares what was read with the label. The verdict is `right`, `unread` or `false`. */
export function judge(expected, read, screen) {
  if (expected === 'none') return read ? { verdict: 'false', why: 'nothing is asked' } : { verdict: 'right' }
  if (!read) return expected.optional ? { verdict: 'right' } : { verdict: 'unread', why: 'no question' }
  const wrong = wrongField(expected, read, screen)
  if (wrong) return { verdict: 'false', why: `wrong ${wrong}` }
  const missing = neededFields(expected).find((field) => field in expected && read[field] === undefined)
  return missing ? { verdict: 'unread', why: `no ${missing}` } : { verdict: 'right' }
}

function wrongField(expected, read, screen) {
  // A printed set of keys is typed, chosen from and often a yes or no, all at once.
  const kinds = expected.keys ? ['text', 'select', 'confirm'] : [expected.kind].flat()
  if (!kinds.includes(read.kind)) return 'kind'
  if (!hasText(expected, read.text, screen)) return 'text'
  if (expected.keys) return undefined
  if (read.options && !expected.options && read.kind !== 'confirm' && !expected.buttons) return 'options'
  if (read.checked?.length && !expected.checked) return 'checked'
  const flat = (fields) => fields?.flatMap(({ label, value }) => [label, value ?? ''])
  if (read.fields && expected.fields && !same(flat(read.fields), flat(expected.fields))) return 'fields'
  // Enter takes the default, so that is the focus of a choice that draws none.
  const wanted = { ...(read.kind !== 'text' && { focus: expected.default }), ...expected }
  return ['options', 'checked', 'buttons', 'focus', 'default'].find(
    (field) => read[field] !== undefined && wanted[field] !== undefined && !same(read[field], wanted[field]),
  )
}

/** It holds the words that ask, and none from outside the question's rows. */
function hasText(expected, text, screen) {
  const around = lettersOf(rowsOf(expected, screen).join(''))
  return (
    lettersOf(text).includes(lettersOf(expected.text ?? '')) && wordsOf(text).every((word) => around.includes(word))
  )
}

function neededFields({ kind, keys }) {
  if (keys) return []
  return { select: ['options', 'focus'], check: ['options', 'checked'], form: ['fields'] }[kind] ?? []
}
