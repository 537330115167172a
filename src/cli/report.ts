import { describeQuestion } from '../dialogue/describe.js'
import type { Recipe } from '../engine/recipe/types.js'
import { keepsFailures } from '../engine/recipe/walk.js'
import type { Capture, RunResult, StepRef } from '../engine/run/types.js'

const HEADLINES = { completed: 'completed', running: 'running', yielded: 'paused', failed: 'failed' }

export function describeStep({ id, line, file }: StepRef, recipe: Recipe): string {
  return `${id} (${file ?? recipe.file}:${line})`
}

/** A result for a person. `seen` leaves out the output and the screen, which they have watched. */
export function describeResult(result: RunResult, recipe: Recipe, seen: boolean): string {
  const { status, reason, step, message, awaited, prompt, screen, output, hint, exit_code, signal } = result
  const masked = labelled('masked', result.masked && `${result.masked.join(', ')} (a secret is shown as ***)`)
  if (status === 'completed') {
    // Otherwise the recipe itself has judged how the program ended.
    const kept = recipe.finish === 'keep'
    return [
      `dsh-expect: completed in ${result.wall_time_seconds.toFixed(1)}s`,
      ...(kept ? [...labelled('exit code', exit_code?.toString()), ...labelled('signal', signal)] : []),
      ...labelled('failed', countFailures(result, recipe)),
      ...masked,
      ...labelled('hint', hint),
    ].join('\n')
  }
  return [
    `dsh-expect: ${HEADLINES[status]} (${reason})${step ? ` at ${describeStep(step, recipe)}` : ''}`,
    ...labelled('message', message),
    ...labelled('waiting for', awaited?.join('\n')),
    ...labelled('prompt', prompt),
    ...questionOf(result),
    ...labelled('screen', seen ? undefined : screen),
    ...labelled(result.output_truncated ? 'end of output' : 'output', seen || screen ? undefined : output.trimEnd()),
    ...labelled('exit code', exit_code?.toString()),
    ...labelled('signal', signal),
    ...masked,
    ...labelled('hint', hint),
  ].join('\n')
}

/** How many entries of a list `on_fail` let pass, such as `1 of 20`. Undefined where none failed. */
export function countFailures({ captures: { failure } }: RunResult, recipe: Recipe): string | undefined {
  const failed = Array.isArray(failure) ? failure.filter((message) => typeof message === 'string').length : 0
  return failed > 0 && keepsFailures(recipe) ? `${failed} of ${failure?.length}` : undefined
}

/** Left out where the prompt says it all. */
function questionOf({ question, prompt = '' }: RunResult): string[] {
  if (!question || (!question.options && !question.buttons && prompt.includes(question.text))) return []
  return [indent(describeQuestion(question).replace('Question', 'question'))]
}

function labelled(label: string, text: string | undefined): string[] {
  return text ? describeValue(label, text).map(indent) : []
}

/** `name: value`, with a value of several lines, or each entry of a list that is set, on lines of its own. */
export function describeValue(name: string, value: Capture | null): string[] {
  if (value === null) return []
  if (Array.isArray(value)) return value.flatMap((entry, index) => describeValue(`${name}[${index + 1}]`, entry))
  return [value.includes('\n') ? `${name}:\n${indent(value)}` : `${name}: ${value}`.trimEnd()]
}

function indent(text: string): string {
  return text.replace(/^(?=.)/gm, '  ')
}
