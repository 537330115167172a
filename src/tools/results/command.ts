import type { Advice } from '../../sessions/advice.js'
import { FLAG, INTEGER, object, oneOf, RESULT_FIELDS, TEXT, TEXTS, type ValueOf } from '../schemas.js'
import { renderAnswersGiven } from './answers-given.js'
import { beforeScreen, withoutFrames } from './frames.js'
import { withOptionsOnce, withoutAnsweredLists } from './options.js'
import { argumentFor, fileSection, questionLine, withoutEditorPrompts } from './question.js'
import { besideScreen, isUpdate } from './screen.js'
import { counted, endMarkers, joinLines, marker, promptMarker, section } from './text.js'
import { trimLine } from './trim.js'

const FIELDS = {
  ...RESULT_FIELDS,
  unread_bytes: INTEGER,
  tail: TEXT,
  dropped_bytes: INTEGER,
  error_lines: TEXTS,
  label: TEXT,
  /** Of the recipe that drives the terminal, or that drove it to its end. */
  recipe_status: TEXT,
  /** The wait ended because `wait_for` matched. */
  matched: FLAG,
  answered: TEXTS,
  unused_answers: TEXTS,
  /** The screen shows only what the caller has read, so the text leaves it out. */
  known_screen: FLAG,
  /** This is the first result to show the file that an editor has open. */
  new_file: FLAG,
  /** The program moved the cursor while it printed `output`, so the text leaves out the boxes that it drew. */
  drawn: FLAG,
}
const STATUS = oneOf('exited', 'running', 'waiting')

export const COMMAND_RESULT = object({ status: STATUS, ...FIELDS }, 'status', 'output', 'wall_time_seconds')

export type CommandResult = ValueOf<typeof COMMAND_RESULT>

/** With `handsOver`, a person gets the keyboard at a question, and needs no advice. */
export function renderCommand(result: CommandResult, advice: Advice, handsOver = false): string {
  const { status, answers_given: given } = result
  const output = renderOutput(result, advice)
  const { question, message: hint } = withOptionsOnce(result.question, result.hint, output)
  return joinLines(
    `${given ? `Gave ${counted(given.length, 'answer')}. ` : ''}${leadOf({ ...result, question })}`,
    renderAnswersGiven(given, output),
    output || (!given && '(no new output)'),
    marker('unused answers', result.unused_answers && trimLine(result.unused_answers.join(' | '))),
    hint,
    !(handsOver && status === 'waiting') && describeNext({ ...result, hint }, advice),
    endMarkers(status, result),
  )
}

function describeNext(result: Omit<CommandResult, 'hint'> & { hint: string | undefined }, advice: Advice) {
  const { status, job_id: id, unused_answers: unused } = result
  if (status === 'exited') return undefined
  const advises = !result.hint && !result.truncated && !isUpdate(result.screen_text)
  if (status === 'running') {
    if (unused) return `To wait for their questions, go on with ${advice.reuse(id)}.`
    return advises && !result.matched && `Wait with ${advice.wait(id)}.`
  }
  return joinLines(
    unused && `To keep them for the next call, add ${advice.shortCut('reuse_answers')}.`,
    // A full screen with no question has nothing to answer.
    advises &&
      (result.question || !result.screen_text) &&
      `Answer with ${advice.type(id, argumentFor(result.question))}.`,
  )
}

const FRAME_ONLY = /^[\s─-╿]*$/

/** What is running, asked or wrong. */
function leadOf(result: CommandResult): string {
  const { status, label, exit_code, signal, prompt, screen, screen_text, question } = result
  if (question) return questionLine(screen && screen_text ? besideScreen(question, screen) : question)
  const running = `${result.matched ? 'Matched. ' : ''}Still running`
  if (isUpdate(screen_text)) return status === 'running' ? `${running}.` : 'Waiting for input.'
  if (status === 'running') return `${running}: ${label}`
  if (status === 'waiting')
    return prompt && !FRAME_ONLY.test(prompt) && screen === undefined
      ? `Asks: ${prompt.trim()}`
      : `Waiting for input: ${label}`
  return signal ? `Killed by ${signal}.` : `Exited with code ${exit_code}.`
}

/** For the host's `job_output`, which adds a status of its own. It knows nothing of a kept shell's commands. */
export function renderJobOutput(result: CommandResult, advice: Advice, shellLives: boolean): string {
  const prompt =
    result.question?.options || (result.question && result.screen_text)
      ? questionLine(result.question)
      : promptMarker(result, result.tail ?? result.output)
  return joinLines(
    renderOutput(result, advice),
    prompt,
    result.hint,
    shellLives && marker('exit code', result.exit_code),
  )
}

function renderOutput(result: CommandResult, advice: Advice): string {
  const { dropped_bytes: dropped } = result
  const screen = result.known_screen ? undefined : result.screen
  // A program that paints the main screen leaves its rows in the output too, and the text shows them once.
  const painted = screen !== undefined && result.screen_text !== undefined
  const output = withoutEditorPrompts(
    painted && !result.truncated ? beforeScreen(result.output, screen) : result.output,
  )
  return joinLines(
    painted || result.drawn || result.answers_given
      ? withoutFrames(withoutAnsweredLists(output, result.answers_given))
      : output,
    result.truncated &&
      marker('truncated', `${result.unread_bytes} bytes unread; ${advice.read(result.job_id)} gives the next page`),
    section('errors in the unread part', result.error_lines?.join('\n')),
    section('the output ends with', result.tail),
    marker('spill file', result.spill_path),
    dropped !== undefined && marker('dropped', `${dropped} bytes of output were lost`),
    result.screen_text ?? section('screen', screen),
    fileSection(result.question, advice.read(result.job_id), result.new_file),
  )
}
