import { LATER_STEP } from '../../engine/run/diagnose.js'
import { FAILURE } from '../../engine/run/failures.js'
import { ANSWER_SPENT } from '../../engine/run/stops.js'
import type { Capture, FailureCount } from '../../engine/run/types.js'
import type { Advice } from '../../sessions/advice.js'
import { withoutSpaces } from '../../sessions/markers.js'
import type { Progress } from '../../sessions/run-reader.js'
import { renderAnswersGiven } from './answers-given.js'
import { withOptionsOnce } from './options.js'
import { argumentFor, fileSection, questionLine, type Shown } from './question.js'
import type { RecipeResult } from './run.js'
import { besideScreen } from './screen.js'
import { endMarkers, joinLines, marker, promptMarker, section } from './text.js'
import { isQuoted, outputWorthReading, trimLine } from './trim.js'

export function renderRun(result: RecipeResult, advice: Advice): string {
  const { status, reason, step, screen } = result
  const fresh = Object.entries(result.captures).filter(([name]) => !result.known_captures?.includes(name))
  const output = outputWorthReading(
    result,
    fresh.flatMap(([, value]) => textsIn(value)),
  )
  const isRepeated = (value: string) =>
    (value.includes('\n') && output.includes(value)) || (status !== 'completed' && isQuoted(value, result.message))
  const captures = fresh.flatMap(([name, value]) =>
    result.failures && name === FAILURE ? [] : renderCapture(name, value, isRepeated),
  )
  const showsOutput = output !== '' && !isOnScreen(output, screen)
  const where = step && `${step.id} (${step.file ? `${step.file} ` : ''}line ${step.line})`
  const once = withOptionsOnce(result.question, result.message, joinLines(showsOutput && output, result.screen_text))
  return joinLines(
    leadOf({ ...result, ...(once.message && { message: once.message }) }),
    ...renderFailures(result),
    status !== 'completed' && renderAnswersGiven(result.answers_given, output),
    showsOutput && (result.output_truncated ? marker('output', 'only its end') : reason === 'fail' && '[output]'),
    showsOutput && output,
    result.screen_text ?? section('screen', screen || undefined),
    ...captures,
    marker('masked in', result.masked?.join(', ')),
    result.truncated &&
      marker('captures cut', result.spill_path ? `whole in ${result.spill_path}` : 'too long to keep'),
    status !== 'completed' && marker('step', where),
    marker('progress', result.progress && describeProgress(result.progress)),
    marker('awaited', result.awaited && trimLine(result.awaited.join(' | '))),
    describePrompt(result, once.question, output),
    fileSection(result.question, advice.read(result.job_id)),
    // The message of `no_option` lists them.
    reason !== 'no_option' && marker('choices', result.choices && trimLine(result.choices.join(' | '))),
    result.hint && `Hint: ${result.hint}`,
    !result.repeated && describeNext(result, advice),
    result.awaiting_exit && 'If the program is meant to stay, the recipe needs finish: keep.',
    marker('reason', reason),
    endMarkers(status, result),
  )
}

export function describeProgress({ done, failed, total }: Progress): string {
  return `${done} of ${total} done${failed > 0 ? `, of which ${failed} failed` : ''}`
}

export const describeFailureCount = ({ failed, total }: FailureCount) => `${failed} of ${total} failed`

/** Each failure that was let pass, with the name of its item. */
function renderFailures({ failures, captures }: RecipeResult): string[] {
  const value = failures && captures[FAILURE]
  if (!failures || value === undefined) return []
  if (!Array.isArray(value)) return renderCapture(FAILURE, value, () => false)
  const failed = [...value.entries()].filter(([, entry]) => textsIn(entry).length > 0)
  return failed.flatMap(([index, entry], count) => {
    const item = failures.items[count]
    return renderCapture(`${FAILURE}[${index}]${item ? ` (${item})` : ''}`, entry, () => false)
  })
}

const VERBS = { completed: 'completed', running: 'is running', yielded: 'paused', failed: 'failed' }

/** What became of the run, in the recipe's own words where it has some. */
function leadOf({ recipe, status, message, repeated, awaiting_exit, failures }: RecipeResult): string {
  const state = awaiting_exit && 'Its steps are done, and it only waits for the program to exit.'
  const words = repeated ? 'The same question again.' : joinLines(message, state)
  const but = failures ? `, but ${describeFailureCount(failures)}` : ''
  return `${recipe ? `Recipe ${recipe}` : 'The recipe'} ${VERBS[status]}${but}${words ? `: ${words}` : '.'}`
}

/** The open question. That of a program which a `fail` step has closed is left out, since nobody can answer it. */
function describePrompt(result: RecipeResult, question: Shown | undefined, output: string): string | undefined {
  const { status, reason, job_id, screen, screen_text } = result
  if (reason === 'fail' && !job_id) return undefined
  if (status === 'completed' || !question) return promptMarker(result, output)
  return questionLine(screen && screen_text ? besideScreen(question, screen) : question)
}

function isOnScreen(output: string, screen: string | undefined): boolean {
  return screen !== undefined && withoutSpaces(screen).includes(withoutSpaces(output))
}

function textsIn(value: Capture | null): string[] {
  return Array.isArray(value) ? value.flatMap(textsIn) : value === null ? [] : [value]
}

function renderCapture(name: string, value: Capture | null, isRepeated: (value: string) => boolean): string[] {
  if (Array.isArray(value))
    return value.flatMap((entry, index) => renderCapture(`${name}[${index}]`, entry, isRepeated))
  return value === null || isRepeated(value) ? [] : [`${name}:${value.includes('\n') ? '\n' : ' '}${value}`]
}

function describeNext(result: RecipeResult, advice: Advice): string | undefined {
  const { status, reason, job_id: id, choices, screen, question } = result
  const [resume, answer, type] = [advice.resume(id), advice.resume(id, 'answer'), advice.type(id)]
  if (status === 'running') return `The run goes on. Wait for it: ${resume}.`
  if (status === 'failed') return id && `The program is still open: use ${type}, or close it with ${advice.close(id)}.`
  if (status === 'completed') return undefined
  if (result.hint?.includes(ANSWER_SPENT)) return `Next: ${resume} resumes.`
  if (result.hint?.includes(LATER_STEP)) return `Next: ${resume} and that goto.`
  if (question?.kind === 'password' && reason === 'unexpected_prompt')
    return `Next: give the password as above, then ${resume}.`
  if (argumentFor(question) && reason !== 'asked' && reason !== 'manual_input') {
    return `Next: ${advice.type(id, argumentFor(question))}, then ${resume}.`
  }
  switch (reason) {
    case 'asked':
      return `Next: ${answer}${choices ? '' : ', if it asks for one'}.`
    case 'unexpected_prompt':
      if (screen !== undefined) return `Next: press keys with ${type}, then ${resume}.`
      return `Next: ${answer}. Or use ${type}, then resume with no answer.`
    case 'timeout':
      return `Next: ${resume} waits again, and with goto jumps to a step. Or use ${type}, or close it with ${advice.close(id)}.`
    case 'echo_on':
      return `Next: ${resume} tries again. Or reach the password prompt with ${type}, type its secret there, and resume.`
    default:
      return `Next: ${resume} resumes.`
  }
}
