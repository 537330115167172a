import { BUILT_IN_NAMES } from '../recipe/scope.js'
import type { Cue } from './cues.js'
import { nameAbout, namesFor } from './names.js'
import { literalFragments, stableFragments, takesCommands } from './stable-text.js'

export interface DraftParam {
  description?: string
  type?: 'text' | 'list' | 'map'
  secret?: true
  default?: string | string[] | Record<string, string>
}

/** `known` are values of this one session, which do not belong in a description. */
type Question = Pick<Cue, 'line' | 'subject'> & { known?: readonly string[] }

const CONFIRMS = /again|confirm|repeat|re-?(?:enter|type)|verif|same/i

/** The parameters of a draft. Each method that adds one returns the name that it chose. */
export class DraftParams {
  readonly byName = new Map<string, DraftParam>()
  /** What the draft's user should know about them. */
  readonly notes: string[] = []
  readonly #taken: Set<string>
  readonly #secrets = new Map<number | string, string>()

  constructor(taken: Iterable<string> = []) {
    this.#taken = new Set([...BUILT_IN_NAMES, ...taken])
  }

  addAnswer(question: Question, answer: string): string {
    const type = /[\n\t]/.test(answer) ? { type: 'text' as const } : {}
    return this.#add(question, takesCommands(question.line) ? 'line' : 'answer', { ...type, default: answer })
  }

  /** Without a label, the caller has to give one. */
  addChoice(question: Question, label: string | undefined): string {
    return this.#add(question, 'choice', label === undefined ? {} : { default: label })
  }

  addChoices(question: Question, labels: readonly string[] | undefined): string {
    return this.#add(question, 'choices', { type: 'list', ...(labels && { default: [...labels] }) })
  }

  addCommands(commands: string[]): string {
    return this.#add({ line: '' }, 'commands', { type: 'list', default: commands })
  }

  /** A secret that is typed again, as a confirmation is, stays one parameter. */
  addSecret(question: Question, id: number | 'empty'): string {
    const optional = id === 'empty' ? { default: '' } : {}
    // Two passwords that were both left empty need not be the same one.
    const known = id === 'empty' && !CONFIRMS.test(question.line) ? undefined : this.#secrets.get(id)
    const name = known ?? this.#add(question, 'secret', { secret: true, ...optional })
    this.#secrets.set(id, name)
    return name
  }

  /** A name that nothing else has. */
  reserve(wanted: string): string {
    let name = wanted
    for (let count = 2; this.#taken.has(name); count++) name = `${wanted}_${count}`
    this.#taken.add(name)
    return name
  }

  #add({ line, subject, known = [] }: Question, fallback: string, param: DraftParam): string {
    const names = subject ? [nameAbout(subject, line)] : namesFor(line)
    const name = this.reserve(names.find((each) => !this.#taken.has(each)) ?? names[0] ?? fallback)
    const description = (subject ? literalFragments : stableFragments)(line, known)
      .join(' ... ')
      .replace(/^\? |:$| \.\.\. (?:or|and)$/g, '')
    this.byName.set(name, { ...(description && { description }), ...param })
    return name
  }
}
