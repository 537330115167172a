import type { Question } from '../dialogue/types.js'
import type { Ending } from './types.js'

export interface Diagnosis extends Ending {
  reason:
    | 'timeout'
    | 'unexpected_prompt'
    | 'exited'
    | 'echo_on'
    | 'no_option'
    | 'no_question'
    | 'not_taken'
    | 'no_entry'
    | 'limit'
  /** The tail of what was printed. */
  output: string
  awaited?: string[]
  prompt?: string
  question?: Question
  options?: string[]
  screen?: string
  hint?: string
}

/** The program did not do what was awaited. The message holds the whole diagnosis, since a test runner shows only that. */
export class ExpectError extends Error implements Diagnosis {
  override name = 'ExpectError'
  declare reason: Diagnosis['reason']
  declare output: string
  declare awaited?: string[]
  declare prompt?: string
  declare question?: Question
  declare options?: string[]
  declare screen?: string
  declare hint?: string
  declare exit_code?: number
  declare signal?: string

  constructor(cause: string, diagnosis: Diagnosis) {
    const { awaited, prompt, hint, screen, output } = diagnosis
    const facts = { 'waiting for': awaited?.join(' or '), prompt, hint, ...(screen ? { screen } : { output }) }
    const lines = Object.entries(facts).flatMap(([label, text = '']) => {
      const shown = text.trimEnd()
      if (!shown) return []
      return `  ${label}:${shown.includes('\n') ? `\n${shown.replace(/^/gm, '    ')}` : ` ${shown}`}`
    })
    super([cause, ...lines].join('\n'))
    Object.assign(this, diagnosis)
  }
}
