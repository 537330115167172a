import { OPEN_MARK, PAGE, POINTED_AT, VERDICT } from '../layout/marks.js'
import { withoutKeyHelp } from './key-help.js'
import { keySetIn } from './key-set.js'
import { wordsFor } from './words.js'

export const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim()

/** They stay the same when marks, borders and spinners change. */
export const lettersIn = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '')

/** A question without its mark, its key help, its `[Y/n]` and the sign that parts it from its answer. */
export function questionIn(written: string): string {
  const asked = written
    .slice(0, keySetIn(written)?.start)
    .replace(OPEN_MARK, '')
    .replace(POINTED_AT, '')
    .replace(VERDICT, '')
    .replace(PAGE, '')
  return tidy(withoutKeyHelp(asked).replace(/\s+[›‣»…·❯](?:\s.*)?$/, '')).replace(/([:?]) ?:$/, '$1')
}

/** The default that a prompt shows at its end, as in `Port [80]:` or `name: (demo)`. */
export function defaultIn(written: string): string | undefined {
  const [, square, round] =
    /(?:\[([^[\]]*)\]|(?<=\s)\(([^()]*)\))(?:\s*\([A-Z]+\))?[\s:：?？>›»…]*$/.exec(written) ?? []
  const inside = square ?? round ?? ''
  const [word] = wordsFor(inside, 'default')
  if (word) return inside.slice(inside.indexOf(word) + word.length).replace(/^(?:\s+is\b)?[\s:=：]*"?|"$/g, '')
  // Round brackets also hold examples and lists.
  return square ?? (round && !/[\s,|]|^\d+-\d+$/.test(round) ? round : undefined)
}
