import { isCollection, isNode, isPair, isSeq, type Node, parseDocument, type YAMLMap, type YAMLSeq } from 'yaml'
import { UsageError } from '../../terminal/errors.js'
import { writeYaml } from './yaml-text.js'

export type YamlPath = readonly (string | number)[]

/**
 * Adds entries to the map or list at `path`, which is made when it is missing. Every character of the source stays as
 * it was: printing the document anew would keep its comments, but not its layout.
 */
export function addEntries(source: string, path: YamlPath, entries: object): string {
  const document = parse(source)
  const node = path.length === 0 ? document.contents : document.getIn(path, true)
  if (node === undefined) return addEntries(source, path.slice(0, -1), { [String(path.at(-1))]: entries })
  if (!isCollection(node)) {
    throw new UsageError(`Cannot add to \`${path.join('.')}\`: it is not written out as a list or a map.`)
  }
  return node.flow ? addToFlow(source, node, entries) : addToBlock(source, node, entries)
}

function addToFlow(source: string, collection: YAMLMap | YAMLSeq, entries: object): string {
  // JSON is flow YAML too, and keeps a recipe in JSON valid.
  const text = JSON.stringify(entries).slice(1, -1)
  const end = endOfLastEntry(collection)
  const at = end ?? rangeOf(collection)[0] + 1
  return source.slice(0, at) + (end === undefined ? text : `, ${text}`) + source.slice(at)
}

function addToBlock(source: string, collection: YAMLMap | YAMLSeq, entries: object): string {
  const newline = source.includes('\r\n') ? '\r\n' : '\n'
  const [start] = rangeOf(collection)
  const before = source.slice(source.lastIndexOf('\n', start) + 1, start).replace('\ufeff', '')
  const lines = writeYaml(entries).trimEnd().split('\n')
  const text = lines.map((line) => ' '.repeat(before.length) + line + newline).join('')
  const at = source.indexOf('\n', (endOfLastEntry(collection) ?? start) - 1) + 1
  return at === 0 ? source + newline + text : source.slice(0, at) + text + source.slice(at)
}

/** Comments after it are left out, since they introduce what follows. */
function endOfLastEntry(collection: YAMLMap | YAMLSeq): number | undefined {
  const last = collection.items.at(-1)
  const node = isPair(last) ? (last.value ?? last.key) : last
  if (!isNode(node)) return undefined
  return isCollection(node) && !node.flow ? endOfLastEntry(node) : rangeOf(node)[1]
}

function parse(source: string) {
  return parseDocument(source, { schema: 'failsafe', uniqueKeys: false })
}

function rangeOf(node: Node): readonly [number, number, number] {
  return node.range ?? [0, 0, 0]
}

/** Whether the source spells out a list at `path`, rather than taking it from an anchor. */
export function hasListAt(source: string, path: YamlPath): boolean {
  return isSeq(parse(source).getIn(path, true))
}
