import type { PlannedRecipe } from '../plan/plan.js'
import { bindArguments } from '../recipe/params.js'
import type { Binding, Lookup } from '../recipe/types.js'
import { durationOf, lookupIn, textsOf } from '../recipe/values.js'

export type Captures = Map<string, Binding>

/** The parameters and captures of one recipe in a run. Recipes never recurse, so each planned one needs only one. */
export class Names {
  readonly captures: Captures = new Map()
  readonly packs: readonly Names[]
  readonly #params = new Map<string, Binding>()
  readonly #inCaptures = lookupIn(this.captures)
  readonly #inParams = lookupIn(this.#params)

  constructor(
    readonly owner: PlannedRecipe,
    /** For a pack, the names of the recipe that uses it. */
    readonly user?: Names,
  ) {
    this.packs = owner.packs.map((pack) => new Names(pack, this))
  }

  readonly lookup: Lookup = (name) => this.#inCaptures(name) ?? this.#inParams(name)

  get timeoutMs(): number | undefined {
    const { timeout } = this.owner.recipe
    return timeout ? durationOf(timeout, this.lookup) : this.user?.timeoutMs
  }

  /** The values of its secret parameters, and those of its packs. */
  get secrets(): string[] {
    return [...secretsIn(this.#params), ...this.packs.flatMap((pack) => pack.secrets)]
  }

  /** Starts afresh with these parameters. */
  open(params: ReadonlyMap<string, Binding>): void {
    this.captures.clear()
    this.#bind(params)
    for (const pack of this.packs) pack.open(pack.argumentsFrom(this.lookup))
  }

  /** Its `with`, and the names that the run itself sets. */
  argumentsFrom(lookup: Lookup): Map<string, Binding> {
    const { inclusion } = this.owner
    const params = inclusion ? bindArguments(inclusion, lookup) : new Map<string, Binding>()
    const nonce = lookup('nonce')
    if (nonce) params.set('nonce', nonce)
    return params.set('spawned', (this.user && lookup('spawned')) ?? { value: 'false', secret: false })
  }

  /** A pack's capture goes straight to the recipe that uses it. A recipe's capture may change its packs' arguments. */
  set(name: string, binding: Binding): void {
    this.captures.set(name, binding)
    if (this.user) this.user.set(name, binding)
    else this.#rebindPacks()
  }

  #rebindPacks(): void {
    for (const pack of this.packs) {
      if (!pack.owner.inclusion?.with.size) continue
      pack.#bind(pack.argumentsFrom(this.lookup))
      pack.#rebindPacks()
    }
  }

  #bind(params: ReadonlyMap<string, Binding>): void {
    this.#params.clear()
    for (const [name, binding] of params) this.#params.set(name, binding)
  }
}

export function secretsIn(params: ReadonlyMap<string, Binding>): string[] {
  return [...params.values()].flatMap(({ value, secret }) => (secret ? textsOf(value) : []))
}

/** One entry an iteration, null where nothing was captured. */
export function asList(bindings: readonly (Binding | undefined)[]): Binding {
  return { value: bindings.map((each) => each?.value ?? null), secret: bindings.some((each) => each?.secret) }
}
