import { capturesOf, namesSetBy } from '../recipe/captures.js'
import { namesUsedBy } from '../recipe/step-keys.js'
import { baseOf } from '../recipe/template.js'
import type { Step, Value } from '../recipe/types.js'
import { walk } from '../recipe/walk.js'
import { typesSecret } from './act.js'
import type { Captures } from './frame.js'
import type { Entry, Site } from './site.js'
import type { Context } from './state.js'
import type { Handler } from './wait.js'

/** A `for_each` on a step. Inside it a name holds this iteration's value, and after it one entry an iteration. */
export class Loop {
  readonly #site: Site
  readonly #handlers: readonly Site[]
  readonly #names: readonly string[]
  #entries: Entry[] = []
  #index = 0
  #lists = new Map<string, (Value | null)[]>()

  constructor(site: Site, handlers: readonly Handler[]) {
    this.#site = site
    this.#handlers = handlers.map((handler) => handler.site)
    const nested = walk({ handlers: [], steps: site.step.steps ?? [] }).map(({ step }) => step)
    const called = [site.step, ...nested].flatMap(({ call }) => (call ? [...capturesOf(call.recipe)] : []))
    this.#names = [...new Set([...nested.flatMap(namesSetBy), ...called])]
  }

  /** Begins the next iteration. False when there is none. */
  advance({ stack }: Context): boolean {
    const site = this.#site
    const { captures } = site.frame
    if (stack.has(site)) {
      for (const [name, list] of this.#lists) list.push(captures.get(name)?.value ?? null)
      this.#index++
    } else {
      this.#entries = site.entries()
      this.#index = 0
      this.#lists = new Map(this.#names.map((name) => [name, []]))
      stack.push({ site, merge: (capturesIn) => this.#collect(capturesIn(site.frame)) })
    }
    for (const name of this.#names) captures.delete(name)
    for (const child of site.children) child.forget(site)
    // The default `max` is there to end a cycle, and a new iteration is progress.
    for (const handler of this.#handlers) {
      const { max, forEach, goto } = handler.step
      if (!max && !forEach && !goto && !typesSecret(handler)) handler.memory().firings = 0
    }
    site.entry = this.#entries[this.#index]
    return site.entry !== undefined
  }

  #collect(captures: Captures): void {
    for (const [name, list] of this.#lists) {
      const unfinished = this.#site.entry ? [captures.get(name)?.value ?? null] : []
      captures.set(name, { value: [...list, ...unfinished], secret: false })
    }
  }
}

/** Whether one of these parts of a step needs its loop's entry. */
export function mentionsEntry(step: Step, parts: 'guard' | 'rest'): boolean {
  const inCases = walk({ handlers: step.cases ?? [], steps: [] }).flatMap((visit) => namesUsedBy(visit.step))
  const names =
    parts === 'guard'
      ? namesUsedBy(step, ['guard'])
      : [...namesUsedBy(step, ['wait', 'tell', 'ask', 'act', 'go']), ...inCases]
  return names.some((name) => baseOf(name) === step.forEach?.as)
}
