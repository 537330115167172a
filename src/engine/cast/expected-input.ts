import { MASK } from '../../terminal/secrets.js'
import type { CastEvent } from './format.js'

export interface Mismatch {
  /** The line of input on both sides; undefined where there is none. */
  recorded: string | undefined
  typed: string | undefined
  /** In the recording's file. */
  line: number | undefined
}

/** How a signal stands among typed text. */
export function signalText(signal: string): string {
  return `<${signal}>`
}

/** What the recorded run typed. How it was cut into writes does not count. */
export class ExpectedInput {
  /** Where each input ends in `#text`, by its line in the file. */
  readonly #ends = new Map<number, number>()
  readonly #secrets: Extract<CastEvent, { kind: 'typing' }>[]
  #text = ''
  #matched = 0

  constructor(events: readonly CastEvent[]) {
    this.#secrets = events.filter((event) => event.kind === 'typing')
    events.forEach((event, index) => {
      if ((event.kind !== 'input' && event.kind !== 'signal') || events[index - 1]?.kind === 'keyboard') return
      this.#text += event.kind === 'signal' ? signalText(event.value) : event.value
      this.#ends.set(event.line, this.#text.length)
    })
  }

  /** False for an event that a person typed, or that is no input. */
  includes({ line }: CastEvent): boolean {
    return this.#ends.has(line)
  }

  wasTyped({ line }: CastEvent): boolean {
    return this.#matched >= (this.#ends.get(line) ?? 0)
  }

  /** The part of this input that is still to be typed. */
  restOf(event: CastEvent | undefined): string | undefined {
    return this.#text.slice(this.#matched, this.#ends.get(event?.line ?? -1) ?? 0) || undefined
  }

  compare(typed: string): Mismatch | undefined {
    if (!this.#text.startsWith(typed, this.#matched)) return this.#mismatch(typed)
    this.#matched += typed.length
    return undefined
  }

  /** For a recording that holds its secrets as they were typed: a mask stands for any text up to the next key. */
  compareWithUnmasked(typed: string): Mismatch | undefined {
    for (const [index, part] of typed.split(MASK).entries()) {
      if (index > 0) this.#matched += /^[^\x00-\x1f]*/.exec(this.#text.slice(this.#matched))?.[0].length ?? 0
      const mismatch = this.compare(part)
      if (mismatch) return mismatch
    }
    return undefined
  }

  /** Masks all look alike, so secrets are compared by the names of their parameters. */
  compareSecrets(names: readonly string[]): Mismatch | undefined {
    const recorded = this.#secrets.shift()
    if (!recorded?.value.length || names.every((name) => recorded.value.includes(name))) return undefined
    const describe = (secrets: readonly string[]) => `<secret ${secrets.join(', ')}>`
    return { recorded: describe(recorded.value), typed: describe(names), line: recorded.line }
  }

  /** What is left when the recipe has stopped typing. */
  missing(): Mismatch | undefined {
    return this.#matched < this.#text.length ? this.#mismatch('') : undefined
  }

  #mismatch(typed: string): Mismatch {
    const enter = this.#text.includes('\n') ? '\n' : '\r'
    const start = this.#text.slice(0, this.#matched).lastIndexOf(enter) + 1
    const end = this.#text.indexOf(enter, this.#matched) + 1 || this.#text.length
    return {
      recorded: this.#text.slice(start, end) || undefined,
      typed: this.#text.slice(start, this.#matched) + typed || undefined,
      line: [...this.#ends].find(([, at]) => at > this.#matched)?.[0],
    }
  }
}
