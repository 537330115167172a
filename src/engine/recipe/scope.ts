import { capturesOf, placeholders } from './captures.js'
import type { Node } from './document.js'
import { readText } from './fields.js'
import { atPlace, refuse } from './recipe-error.js'
import type { RegexBudget } from './regex-budget.js'
import { namesIn, parseTemplate, slotsOf } from './template.js'
import type { Guard, Lookup, Param, Place, Recipe, Template } from './types.js'
import { parseFlag } from './values.js'
import { quote, suggest } from './wording.js'

/** Set by the run itself. */
export const BUILT_IN_NAMES = ['nonce', 'spawned']

interface Mention {
  name: string
  place: Place
  loopNames: readonly string[]
}

/** Reads templates and guards, and notes the names in them. Those are checked last: a later step may capture one. */
export class Scope {
  constructor(
    readonly params: ReadonlyMap<string, Param>,
    readonly regexBudget: RegexBudget,
    private readonly loopNames: readonly string[] = [],
    private readonly mentions: Mention[] = [],
  ) {}

  insideLoop(name: string): Scope {
    return new Scope(this.params, this.regexBudget, [...this.loopNames, name], this.mentions)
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

  readonly readGuard = (node: Node): Guard => {
    if (!node.fields) return [{ name: this.mention(readText(node), node.place) }]
    return [...node.fields].map(([name, field]) => {
      const written = readText(field)
      if (written.includes('${{'))
        refuse(field.place, 'A guard compares with text as written, so ${{ }} has no meaning here.')
      // A boolean parameter holds `true` or `false`, however it was given.
      const equals = this.params.get(name)?.type === 'boolean' ? String(parseFlag(written) ?? written) : written
      return { name: this.mention(name, field.keyPlace ?? field.place), equals }
    })
  }

  /** Refuses a name that is no parameter, capture or loop entry. Without `recipe`, no capture counts. */
  assertNamesKnown(recipe?: Recipe): void {
    const known = new Set([...this.params.keys(), ...(recipe ? capturesOf(recipe) : []), ...BUILT_IN_NAMES])
    for (const { name, place, loopNames } of this.mentions) {
      const [base = '', field] = name.split('.')
      if (loopNames.includes(base)) {
        if (field === undefined || field === 'key' || field === 'value') continue
        refuse(place, `Unknown name ${quote(name)}. An entry of a map has ${base}.key and ${base}.value.`)
      }
      if (!known.has(base)) {
        refuse(place, `Unknown name ${quote(base)}.${suggest(base, [...loopNames, ...known], 'Known here')}`)
      }
      if (field !== undefined && this.params.get(base)?.type !== 'map') {
        refuse(place, `Unknown name ${quote(name)}: "${base}" is not a map.`)
      }
    }
  }
}
