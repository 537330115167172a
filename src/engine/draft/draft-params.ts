import { stableFragments, takesCommands } from './stable-text.js'

export interface DraftParam {
  description?: string
  type?: 'text' | 'list'
  secret?: true
  default?: string | string[]
}

const POLITENESS = /^(?:please|enter|type|input|choose|select|provide|what|is|do|would|you|want|like|to|your|the|an?)$/
const CONNECTIVE = /^(?:please|in|for|to|of|on|at|from|with|which|that)$/
const NAME_WORDS = 4

/** Names the answers of a draft after their questions. */
export class DraftParams {
  readonly byName = new Map<string, DraftParam>()
  readonly #taken: Set<string>
  readonly #secrets = new Map<number | string, string>()

  constructor(taken: Iterable<string> = []) {
    this.#taken = new Set(['nonce', ...taken])
  }

  /** Each of these returns the name that it chose. */
  addAnswer(question: string, answer: string): string {
    const type = /[\n\t]/.test(answer) ? { type: 'text' as const } : {}
    const name = nameAfter(question) ?? (takesCommands(question) ? 'line' : 'answer')
    return this.#add(name, { ...describe(question), ...type, default: answer })
  }

  addCommands(commands: string[]): string {
    return this.#add('commands', { type: 'list', default: commands })
  }

  /** A secret that is typed again, as a confirmation is, stays one parameter. */
  addSecret(question: string, id: number | 'empty'): string {
    const optional = id === 'empty' ? { default: '' } : {}
    const name =
      this.#secrets.get(id) ??
      this.#add(nameAfter(question) ?? 'secret', { ...describe(question), secret: true, ...optional })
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

  #add(wanted: string, param: DraftParam): string {
    const name = this.reserve(wanted)
    this.byName.set(name, param)
    return name
  }
}

function describe(question: string): { description?: string } {
  const description = stableFragments(question)
    .join(' ... ')
    .replace(/^\? |:$/g, '')
  return description ? { description } : {}
}

function nameAfter(question: string): string | undefined {
  const [first = ''] = stableFragments(question.replace(/\([^)]*\)|\[[^\]]*\]/g, ' '))
  const words: string[] = first.toLowerCase().match(/\p{L}[\p{L}\p{M}]*/gu) ?? []
  const subject = words.slice(words.findIndex((word) => !POLITENESS.test(word))).filter((word) => word !== 'the')
  const end = subject.findIndex((word, index) => index === NAME_WORDS || (index > 0 && CONNECTIVE.test(word)))
  return (end === -1 ? subject : subject.slice(0, end)).join('_').slice(0, 40) || undefined
}
