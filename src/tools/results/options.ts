// A menu's options may be in the program's output, in the question's line and in a refusal. The text has them once.
import { listOf, OPTIONS_ARE } from '../../dialogue/describe.js'
import type { GivenAnswer } from '../../dialogue/types.js'
import { withoutSpaces } from '../../sessions/markers.js'
import type { Shown } from './question.js'

/** A short list is worth its place in the question's line, where it gives the labels exactly. */
const LONGEST_REPEATED_LIST = 200

const LISTED = new RegExp(` ${OPTIONS_ARE} (.*)`)

/** Takes the options out of the question and the `message` where they would repeat each other, or the `shown` text. */
export function withOptionsOnce(question: Shown | undefined, message: string | undefined, shown: string) {
  if (!question?.options) return { question, message }
  const { options, buttons = [] } = question
  const [listing = '', listed] = LISTED.exec(message ?? '') ?? []
  const isShown = options.every((label) => withoutSpaces(shown).includes(withoutSpaces(label)))
  // A walk through the list may have found more than is in view.
  const addsNothing = isShown && [options, [...options, ...buttons]].some((labels) => listOf(labels) === listed)
  const leavesLine = listed !== undefined || (isShown && listOf(options).length > LONGEST_REPEATED_LIST)
  return {
    question: leavesLine ? { ...question, options: undefined } : question,
    message: addsNothing ? message?.replace(listing, '') : message,
  }
}

const ENTRY = /^\s*[[(]?(\d+)(?:[.):\]]| [/-]) /
/** The lines of an entry after its first. */
const MORE_OF_ENTRY = /^\s+\S/
const SHORTEST_FOLDED_LIST = 10

/** Folds each long numbered list that was answered, down to the entry that was taken. The `output` field stays whole. */
export function withoutAnsweredLists(output: string, given: readonly GivenAnswer[] = []): string {
  const lines = output.split('\n')
  // The last line may be a question that is still open.
  for (let end = lines.length - 2; end >= 0 && given.length > 0; end--) {
    const prompt = lines[end] as string
    const typed = /[>:?] *(\S[^>:?]*?)\s*$/.exec(prompt)?.[1]
    if (!typed || !given.some(({ question }) => question.includes(prompt.trimEnd().slice(0, -typed.length).trim())))
      continue
    const entries = entriesAbove(lines, end)
    if (entries.length < SHORTEST_FOLDED_LIST) continue
    const words = (entry: string[]) => entry.join(' ').split(/[\s()[\]".:]+/)
    const taken = entries.filter((entry) =>
      /^\d+$/.test(typed) ? ENTRY.exec(entry[0] ?? '')?.[1] === typed : words(entry).includes(typed),
    )
    const size = entries.flat().length
    end -= size
    lines.splice(end, size, ...taken.flat(), `[${entries.length - taken.length} other options]`)
  }
  return lines.join('\n')
}

/** The entries, numbered one after another, that end just before line `end`. */
function entriesAbove(lines: readonly string[], end: number): string[][] {
  const entries: string[][] = []
  let entryEnd = end
  let expected: number | undefined
  for (let at = end - 1; at >= 0; at--) {
    const number = ENTRY.exec(lines[at] as string)?.[1]
    if (number === undefined && MORE_OF_ENTRY.test(lines[at] as string)) continue
    if (number === undefined || Number(number) !== (expected ?? Number(number))) break
    entries.unshift(lines.slice(at, entryEnd))
    entryEnd = at
    expected = Number(number) - 1
  }
  return entries
}
