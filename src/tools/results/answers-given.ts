import type { GivenAnswer } from '../../dialogue/types.js'
import { joinLines } from './text.js'
import { trimLine } from './trim.js'

const LONGEST_QUESTION = 120

/** A line such as `Which region? → eu-west` for each answer that the output does not show beside its question. */
export function renderAnswersGiven(given: readonly GivenAnswer[] | undefined, output: string): string {
  const squeeze = (text: string) => text.replace(/\s/g, '').toLowerCase()
  const lines = output.split('\n').map(squeeze)
  const isShown = ({ question, answer }: GivenAnswer) => {
    const endings = [squeeze(answer), ...(/^(?:yes|no)$/.test(answer) ? [answer.charAt(0)] : [])]
    const shows = (line: string) => answer === '***' || endings.some((ending) => line.endsWith(ending))
    return question !== '' && lines.some((line) => line.includes(squeeze(question)) && shows(line))
  }
  const shorten = (text: string) =>
    text.length > LONGEST_QUESTION ? `...${text.slice(-LONGEST_QUESTION).replace(/^\S*\s/, '')}` : text
  const missing = given?.filter((each) => !isShown(each)) ?? []
  return joinLines(
    ...missing.map(({ question, answer }, index) => {
      const words = question === missing[index - 1]?.question ? '' : shorten(question)
      return trimLine(`${words} → ${answer || '(empty)'}`.trim())
    }),
  )
}
