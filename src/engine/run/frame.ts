import { bindArguments } from '../recipe/params.js'
import type { Binding, Inclusion, Lookup, Recipe } from '../recipe/types.js'
import { durationOf, lookupIn } from '../recipe/values.js'

export type Captures = Map<string, Binding>

/** The names of one recipe in a run: the top one, a called one or a pack. Recipes never recurse, so one is enough. */
export class Frame {
  readonly captures: Captures = new Map()
  readonly packs: Frame[] = []
  params: ReadonlyMap<string, Binding> = new Map()
  readonly #inCaptures = lookupIn(this.captures)
  #inParams = lookupIn(this.params)

  constructor(
    readonly recipe: Recipe,
    /** What the ids of its steps start with. */
    readonly prefix = '',
    readonly origin?: { by: 'call' | 'use'; frame: Frame; inclusion: Inclusion },
  ) {
    if (origin?.by === 'use') origin.frame.packs.push(this)
  }

  /** A pack without one has that of the recipe that uses it. */
  get timeoutMs(): number | undefined {
    if (this.recipe.timeout) return durationOf(this.recipe.timeout, this.lookup)
    return this.origin?.by === 'use' ? this.origin.frame.timeoutMs : undefined
  }

  readonly lookup: Lookup = (name) => this.#inCaptures(name) ?? this.#inParams(name)

  open(params: ReadonlyMap<string, Binding>): void {
    this.captures.clear()
    this.#bind(params)
    for (const pack of this.packs) pack.open(pack.argumentsFrom(this.lookup))
  }

  /** Its `with`, and the names that the run itself sets. */
  argumentsFrom(lookup: Lookup): Map<string, Binding> {
    const params = this.origin ? bindArguments(this.origin.inclusion, lookup) : new Map<string, Binding>()
    const nonce = lookup('nonce')
    if (nonce) params.set('nonce', nonce)
    const spawned = this.origin?.by === 'use' ? lookup('spawned') : undefined
    return params.set('spawned', spawned ?? { value: 'false', secret: false })
  }

  /** What a pack captures is its user's at once, and what a recipe captures may be a pack's argument. */
  set(name: string, binding: Binding): void {
    this.captures.set(name, binding)
    if (this.origin?.by === 'use') this.origin.frame.set(name, binding)
    else this.#rebindPacks()
  }

  #rebindPacks(): void {
    for (const pack of this.packs) {
      if (!pack.origin?.inclusion.with.size) continue
      pack.#bind(pack.argumentsFrom(this.lookup))
      pack.#rebindPacks()
    }
  }

  #bind(params: ReadonlyMap<string, Binding>): void {
    this.params = params
    this.#inParams = lookupIn(params)
  }
}
