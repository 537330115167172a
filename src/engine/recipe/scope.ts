import { capturesOf, placeholders } from './captures.js'
import type { Node } from './document.js'
import { readText } from './fields.js'
import { atPlace, refuse } from './recipe-error.js'
import type { RegexBudget } from './regex-budget.js'
import { namesIn, parseTemplate, slotsOf } from './template.js'
import type { Lookup, Param, Place, Recipe, Template } from './types.js'
import { quote, suggest } from './wording.js'

/** Set by the run itself. */
export const BUILT_IN_NAMES = ['nonce', 'spawned']

interface Mention {
  name: string
  place: Place
  loopNames: readonly string[]
}

/** Reads templates, and notes the names in them. The names are checked last, since a later step may capture one. */
export class Scope {
  constructor(
    private readonly params: ReadonlyMap<string, Param>,
    readonly regexBudget: RegexBudget,
    /** For a recipe written in place: the scope of its `run` step. */
    private readonly caller?: Scope,
    private readonly loopNames: readonly string[] = [],
    private readonly mentions: Mention[] = [],
  ) {}

  insideLoop(name: string): Scope {
    return new Scope(this.params, this.regexBudget, this.caller, [...this.loopNames, name], this.mentions)
  }

  paramNamed(name: string): Param | undefined {
    return this.loopNames.includes(name) ? undefined : (this.params.get(name) ?? this.caller?.paramNamed(name))
  }

  readonly mention = (name: string, place: Place): string => {
    this.mentions.push({ name, place, loopNames: this.loopNames })
    return name
  }

  readonly readRegex = (node: Node): Template => {
    const template = atPlace(node.place, () => parseTemplate(readText(node)))
    for (const name of namesIn(template)) this.mention(name, node.place)
    return template
  }

  readonly readTemplate = (node: Node): Template => {
    const template = this.readRegex(node)
    if (slotsOf(template).some(({ filter }) => filter === 'regex')) {
      refuse(node.place, 'The filter `| regex` inserts a pattern, so it belongs in { regex: ... }.')
    }
    return template
  }

  /** Reads a template, and passes it to `check` at once if it has no slots. */
  readChecked(node: Node, check: (template: Template, lookup: Lookup) => unknown): Template {
    const template = this.readTemplate(node)
    if (slotsOf(template).length === 0) atPlace(node.place, () => check(template, placeholders))
    return template
  }

  /**
   * Refuses a name that is no parameter, capture or loop entry. Without `recipe`, no capture counts.
   * A recipe written in place leaves such names to its caller, and they are returned.
   */
  resolveNames(recipe?: Recipe): string[] {
    const inherited: string[] = []
    const known = new Set([...this.params.keys(), ...(recipe ? capturesOf(recipe) : []), ...BUILT_IN_NAMES])
    for (const { name, place, loopNames } of this.mentions) {
      const [base = '', field] = name.split('.')
      if (loopNames.includes(base)) {
        if (field === undefined || field === 'key' || field === 'value') continue
        refuse(place, `Unknown name ${quote(name)}. An entry of a map has ${base}.key and ${base}.value.`)
      }
      if (this.caller && !this.params.has(base) && (!known.has(base) || this.caller.declares(base))) {
        inherited.push(this.caller.mention(name, place))
        continue
      }
      if (!known.has(base)) {
        refuse(place, `Unknown name ${quote(base)}.${suggest(base, [...loopNames, ...known], 'Known here')}`)
      }
      if (field !== undefined && this.params.get(base)?.type !== 'map') {
        refuse(place, `Unknown name ${quote(name)}: "${base}" is not a map.`)
      }
    }
    return inherited
  }

  private declares(name: string): boolean {
    return this.loopNames.includes(name) || this.params.has(name) || this.caller?.declares(name) === true
  }
}
