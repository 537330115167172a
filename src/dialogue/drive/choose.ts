import { findOption, indexOfOption, isWholeText, labelFor, labelsOf, pick } from '../labels.js'
import type { Line } from '../layout/line.js'
import type { Option } from '../layout/reading.js'
import type { Answer, Attempt, Goal } from '../looks/look.js'
import { Refused } from '../outcome.js'
import { SEARCH_MS } from '../timing.js'
import { tidy } from '../words/text.js'
import { ListWalker, type Survey } from './list-walker.js'

// A list that counts more options than this is searched, not walked.
const LONG_LIST = 100
// One that shows no more than this is unlikely to hide the same label in another letter case.
const SHORT_LIST = 4

const LOADING = /^\s*[⠁-⣿◐-◓] |^\W*loading\b.*(?:\.{3}|…)$/i

/** Moves the focus to the option that a label names. */
export async function focusOption(attempt: Attempt, walker: ListWalker, label: string): Promise<Goal> {
  const hasLabel = (options: readonly Option[] = []) =>
    options.some((option) => isWholeText(option.label, label, options.length <= SHORT_LIST))
  await untilLoaded(attempt, () => hasLabel(walker.list?.options))
  // In a table, a label of one column is no option's whole text, so every row has to be seen.
  const isTable = !/ {2}/.test(label) && walker.list?.options.every((option) => / {2}/.test(option.label))
  const look = () => walker.survey(isTable && !hasLabel(walker.list?.options) ? undefined : hasLabel)
  const names = ({ options }: Survey) => findOption(labelsOf(options), label).length > 0
  const total = walker.list?.count?.total
  const [found, target] = await withFocusKept(walker, async (keep) => {
    const all = (total ?? 0) > LONG_LIST && !hasLabel(walker.list?.options) ? undefined : keep(await look())
    const searches = !all || (attempt.asked.field && !total && !names(all))
    const survey = searches ? await search(attempt, walker, label, look, all) : all
    refuseSkipped(survey, [label])
    return [survey, survey.options[pick(labelsOf(survey.options), label, survey.complete)] as Option] as const
  })
  await walker.moveTo(found, target)
  return { given: nameOf(attempt, found, target), isShown: () => walker.isOn(target) && walker.isAtRest }
}

/** If `Pro` is disabled, that label must not pick `Pro trial`. */
function refuseSkipped({ options, skipped = [] }: Survey, labels: readonly string[]): void {
  const isAmong = (names: readonly string[], label: string) => findOption(names, label, false).length > 0
  const label = labels.find((each) => isAmong(skipped, each) && !isAmong(labelsOf(options), each))
  if (label) throw new Refused('no_option', `the option "${label}" cannot be chosen`, labelsOf(options))
}

/** While a spinner turns, a better match for a label may still come. */
async function untilLoaded(attempt: Attempt, hasLabel: () => boolean): Promise<void> {
  const isLoading = ({ text, row }: Line) => row >= (attempt.asked.list?.options[0]?.row ?? 0) && LOADING.test(text)
  const isLoaded = () => hasLabel() || !attempt.view.screen.area.lines.some(isLoading)
  if (!isLoaded() && !(await attempt.until(isLoaded))) throw attempt.notTaken('the list is still loading')
}

/** Leaves exactly these options ticked. */
export async function tickOptions(attempt: Attempt, answer: Answer): Promise<Goal> {
  const walker = new ListWalker(attempt)
  const [found, { named, wanted, isRight }] = await withFocusKept(walker, async (keep) => {
    const survey = keep(await walker.survey())
    if (!survey.complete) throw attempt.notTaken('the focus does not follow the arrow keys')
    refuseSkipped(survey, labelsIn(answer, labelsOf(survey.options)))
    return [survey, ticksFor(answer, survey.options)] as const
  })
  const wrong = found.options.filter((option) => !isRight(option))
  for (const option of wrong) {
    pick(labelsOf(found.options), option.label)
    await walker.moveTo(found, option)
    await walker.setTick(wanted.includes(option))
  }
  // One tick may set or clear others, also out of view.
  const isPartlyHidden = found.options.length > (walker.list?.options.length ?? 0)
  if (wrong.length > 0 && isPartlyHidden && !(await walker.survey()).options.every(isRight))
    throw attempt.notTaken('other ticks changed too')
  // Some lists add the option in focus at Enter.
  const { focused } = walker
  if (wanted[0] && focused && !focused.ticked) await walker.moveTo(found, wanted[0])
  return {
    given: [...new Set(named)].map((option) => nameOf(attempt, found, option)),
    isShown: () => walker.isAtRest && !!walker.list?.options.every(isRight),
  }
}

/** Which of `all` the options an answer wants ticked. A group stands for its members, and its own tick is not judged. */
export function ticksFor(answer: Answer, all: readonly Option[]) {
  const labels = labelsOf(all)
  const named = labelsIn(answer, labels).map((label) => all[pick(labels, label)] as Option)
  const own = ({ label }: Option) => all[indexOfOption(all, label)]
  const wanted = named.flatMap((option) => option.members?.flatMap((label) => own({ label }) ?? []) ?? option)
  const isRight = (option: Option) =>
    !!(option.members ?? own(option)?.members) || !!option.ticked === wanted.includes(own(option) as Option)
  return { named, wanted, isRight }
}

/** Text with commas is several labels, unless an option has them too. */
export function labelsIn(answer: Answer, options: readonly string[]): readonly string[] {
  return typeof answer !== 'string' ? answer : findOption(options, answer).length > 0 ? [answer] : answer.split(',')
}

/** Without a note that the option showed only when the focus reached it. */
function nameOf({ asked }: Attempt, { options }: Survey, option: Option): string {
  const [labels, index] = [labelsOf(options), options.indexOf(option)]
  const atFirst = labelsOf(asked.list?.options ?? []).find((label) => option.label.startsWith(`${label} `))
  const isItsName = atFirst !== undefined && findOption(labels, atFirst, false).join() === `${index}`
  return isItsName ? tidy(atFirst) : labelFor(labels, index)
}

/** If a label is refused after a walk, the focus goes back to where it was. */
async function withFocusKept<Result>(
  walker: ListWalker,
  find: (keep: (survey: Survey) => Survey) => Promise<Result>,
): Promise<Result> {
  const start = walker.focused
  let walked: Survey | undefined
  try {
    return await find((survey) => (walked = survey))
  } catch (error) {
    const home = start && walked?.options[indexOfOption(walked.options, start.label)]
    if (error instanceof Refused && error.reason === 'no_option' && walked && home) await walker.moveTo(walked, home)
    throw error
  }
}

/** Types a word of the label into the list's search field, and surveys what is left. */
async function search(
  attempt: Attempt,
  walker: ListWalker,
  label: string,
  look: () => Promise<Survey>,
  all: Survey | undefined,
): Promise<Survey> {
  const known = labelsOf(all?.options ?? walker.list?.options ?? [])
  // Other signs may be the search's own syntax.
  const [word = ''] = label.match(/[\p{L}\p{N}_./-]+/gu)?.sort((a, b) => b.length - a.length) ?? []
  const text = word.toLowerCase()
  await attempt.type({ kind: 'text', text })
  await attempt.settle(SEARCH_MS, 5000)
  await attempt.until(() => !walker.list?.count?.loading)
  const found = walker.focused ? await look() : undefined
  const named = findOption(labelsOf(found?.options ?? []), label, false).length
  if (found && named === 1) return { ...found, complete: false }
  await attempt.type({ kind: 'keys', keys: [...text].map(() => 'Backspace') })
  await attempt.settle(SEARCH_MS)
  if (found && named > 1)
    throw new Refused('no_option', `${named} options are called "${label}"`, labelsOf(found.options))
  throw new Refused('no_option', `no option is called "${label}"`, known)
}

export const selectOption = (attempt: Attempt, label: string): Promise<Goal> =>
  focusOption(attempt, new ListWalker(attempt), label)
