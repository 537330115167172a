import { endOf } from '../../dialogue/describe.js'
import type { GivenAnswer } from '../../dialogue/types.js'
import { MASK } from '../../terminal/secrets.js'
import { squeeze } from '../../terminal/text/squeeze.js'
import { joinLines } from './text.js'
import { trimLine } from './trim.js'

const plain = (text: string) => squeeze(text).toLowerCase()

/** A line such as `Which region? → eu-west` for each answer that the output does not show beside or below its question. */
export function renderAnswersGiven(given: readonly GivenAnswer[] | undefined = [], output: string): string {
  const lines = output.split('\n').map(plain)
  const isShown = ({ question, answer }: GivenAnswer) => {
    const [asked, got] = [plain(question), plain(answer)]
    const endings = [got, ...(/^(?:yes|no)$/.test(answer) ? [answer.charAt(0)] : [])]
    const shows = (line: string, next?: string) =>
      answer === MASK || next === got || endings.some((ending) => line.endsWith(ending))
    return asked !== '' && lines.some((line, index) => line.includes(asked) && shows(line, lines[index + 1]))
  }
  const missing = given.filter((each) => !isShown(each))
  return joinLines(
    ...missing.map((each, index) => {
      const last = missing[index - 1]
      const goesOn = last?.question === each.question && given[given.indexOf(each) - 1] === last
      return trimLine(`${goesOn ? '' : endOf(each.question)} → ${each.answer || '(empty)'}`.trim())
    }),
  )
}
