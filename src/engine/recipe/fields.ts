import type { Node } from './document.js'
import { refuse } from './recipe-error.js'
import { parseFlag } from './values.js'

// These readers run after the schema has passed, so they trust each node's shape.

/** Reads the value under `key`, if there is one. */
export function readField<Result>(map: Node, key: string, read: (node: Node) => Result): Result | undefined {
  const node = map.fields?.get(key)
  return node && read(node)
}

/** A list's items, or a single value as one item. */
export function listOf(node: Node): readonly Node[] {
  return node.items ?? [node]
}

export function readText({ text, place }: Node): string {
  if (text !== undefined) return text
  refuse(
    place,
    'Expected text, found nothing. Write "" for empty text, and put text that starts with # or & in quotes.',
  )
}

/** Text for people, where a key that was left blank is as good as none. */
export function readNote({ text, isNull }: Node): string | undefined {
  return isNull ? undefined : text
}

export function readTexts(node: Node): string[] {
  return listOf(node).map(readText)
}

export function readFlag(node: Node): boolean {
  return parseFlag(readText(node)) === true
}

export function readEntries<Result>(
  node: Node | undefined,
  read: (node: Node, key: string) => Result,
): Map<string, Result> {
  return new Map([...(node?.fields ?? [])].map(([key, field]) => [key, read(field, key)]))
}

export function placeOfKey(map: Node, key: string): Node['place'] {
  return map.fields?.get(key)?.keyPlace ?? map.place
}

/** Refuses a map that has two of these keys. */
export function assertAtMostOne(map: Node, keys: readonly string[], advice: string): void {
  const [first, second] = keys.filter((key) => {
    const node = map.fields?.get(key)
    return node && !((key === 'again' || key === 'done') && !readFlag(node))
  })
  if (second) refuse(placeOfKey(map, second), `\`${first}\` and \`${second}\` cannot be used together. ${advice}`)
}

/** Refuses `key` in a map that has none of `partners`. */
export function assertPartner(map: Node, key: string, partners: readonly string[]): void {
  if (!map.fields?.has(key) || partners.some((partner) => map.fields?.has(partner))) return
  refuse(
    placeOfKey(map, key),
    `\`${key}\` needs ${partners.map((partner) => `\`${partner}\``).join(' or ')} beside it.`,
  )
}

/** Drops the keys that are undefined, so that a recipe holds only what was written. */
export function compact<Shape extends object>(object: Shape): Shape {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as Shape
}
