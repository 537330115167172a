import { escapeRegex } from '../../channel/match/regex.js'
import { UsageError } from '../../terminal/errors.js'
import { quote as quoteForShell } from '../../terminal/shell-quote.js'
import { CommandReader, type OpenQuote } from './shell-quoting.js'
import type { Argument, Binding, Lookup, Slot, Template, Value } from './types.js'
import { quote, suggest } from './wording.js'

export type TemplateContext = 'text' | 'regex' | 'shell'

const OPEN = '${{'
const FILTERS = ['shell', 'json', 'regex'] as const
const NAME = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_-]*`
const SLOT = new RegExp(String.raw`\$\{\{\s*(?:(['"])\$\{\{\1|(${NAME}(?:\.${NAME})?)(?:\s*\|\s*(\w+))?)\s*\}\}`, 'uy')

/** Splits text at its `${{ name | filter }}` slots. `${{ '${{' }}` stands for the three characters themselves. */
export function parseTemplate(source: string): Template {
  const parts: (string | Slot)[] = []
  let literal = ''
  let at = 0
  for (let start = source.indexOf(OPEN); start !== -1; start = source.indexOf(OPEN, at)) {
    literal += source.slice(at, start)
    SLOT.lastIndex = start
    const [whole, , name, filter] = SLOT.exec(source) ?? []
    if (whole === undefined) throw new UsageError(describeBadSlot(source.slice(start)))
    at = start + whole.length
    if (name === undefined) {
      literal += OPEN
      continue
    }
    if (literal) parts.push(literal)
    literal = ''
    const known = FILTERS.find((each) => each === filter)
    if (filter && !known) throw new UsageError(`Unknown filter ${quote(filter)}.${suggest(filter, FILTERS, 'Filters')}`)
    parts.push(known ? { name, filter: known } : { name })
  }
  literal += source.slice(at)
  if (literal) parts.push(literal)
  return { source, parts }
}

/** The source of a template that renders as `text`. */
export function escapeTemplate(text: string): string {
  return text.split(OPEN).join(`${OPEN} '${OPEN}' }}`)
}

function describeBadSlot(rest: string): string {
  const end = rest.indexOf('}}')
  const found = quote(end === -1 ? rest : rest.slice(0, end + 2))
  return `Expected \${{ name }} or \${{ name | filter }}, found ${found}. For the characters themselves, write \${{ '\${{' }}.`
}

export function slotsOf(template: Template): Slot[] {
  return template.parts.filter((part) => typeof part !== 'string')
}

/** The names in a template, or in a list or map of them. */
export function namesIn(argument: Argument): string[] {
  return 'parts' in argument ? slotsOf(argument).map(({ name }) => name) : [...argument.values()].flatMap(namesIn)
}

/** `item` for `item.key`. */
export const baseOf = (name: string): string => name.replace(/\..*/, '')

/** The name in a template that is exactly `${{ name }}`. */
export function soleNameOf({ parts }: Template): string | undefined {
  const [part] = parts
  return parts.length === 1 && typeof part === 'object' && !part.filter ? part.name : undefined
}

export function requireBinding(name: string, lookup: Lookup): Binding {
  const binding = lookup(name)
  if (!binding) throw new UsageError(`"${name}" is not set, so \${{ ${name} }} cannot be inserted.`)
  return binding
}

/** Fills the slots, once. A list becomes lines in text, alternatives in a regex, and words in a shell command. */
export function renderTemplate(
  template: Template,
  lookup: Lookup,
  context: TemplateContext,
): { text: string; secret: boolean } {
  let text = ''
  let secret = false
  const command = context === 'shell' ? new CommandReader() : undefined
  for (const part of template.parts) {
    if (typeof part === 'string') {
      text += part
      command?.read(part)
      continue
    }
    const binding = requireBinding(part.name, lookup)
    secret ||= binding.secret
    if (command) text += renderInCommand(part, binding.value, command.readValue())
    else if (context === 'regex') text += renderInRegex(part, binding.value)
    else text += applyFilter(part, binding.value).join('\n')
  }
  return { text, secret }
}

function renderInRegex(slot: Slot, value: Value): string {
  const items = applyFilter(slot, value)
  if (items.length === 0) return String.raw`[^\s\S]`
  const patterns = slot.filter === 'regex' ? items : items.map((item) => escapeRegex(item))
  // A group, so that a quantifier after the slot applies to the whole value.
  return `(?:${patterns.join('|')})`
}

function renderInCommand(slot: Slot, value: Value, openQuote: OpenQuote): string {
  const items = applyFilter(slot, value)
  // Inside quotes, `| shell` is meant for a second shell, as in `ssh host "ls ${{ dir | shell }}"`.
  if (openQuote) return openQuote + quoteForShell(items.join(' ')) + openQuote
  return (slot.filter === 'shell' ? items : items.map(quoteForShell)).join(' ')
}

function applyFilter({ name, filter }: Slot, value: Value): string[] {
  if (filter === 'json') return [toJson(value)]
  const items = itemsOf(name, value)
  return filter === 'shell' ? [items.map(quoteForShell).join(' ')] : items
}

/** A scalar as one item, or the items of a list. */
export function itemsOf(name: string, value: Value | null): string[] {
  if (value === null) return []
  if (typeof value === 'string') return [value]
  if (Array.isArray(value)) return value.flatMap((item) => itemsOf(name, item))
  throw new UsageError(`"${name}" is a map. Insert one of its fields, or all of it as \${{ ${name} | json }}.`)
}

export function toJson(value: Value): string {
  return JSON.stringify(value, (_, each) => (each instanceof Map ? Object.fromEntries(each) : each))
}
