import { Composer, type CST, isAlias, isMap, isScalar, Lexer, LineCounter, type ParsedNode, Parser } from 'yaml'
import { MAX_ENTRIES, MAX_EXPANDED_CHARACTERS, MAX_EXPANDED_VALUES, MAX_NESTING, MAX_TOKENS } from './limits.js'
import { refuse } from './recipe-error.js'
import { adviseOnSyntax, SYMBOL_ADVICE } from './syntax-advice.js'
import type { Place } from './types.js'
import { quote } from './wording.js'

/** A YAML value with its place. It has `text`, `items` or `fields`, or none of them where nothing was written. */
export interface Node {
  place: Place
  /** Where its key is, in a map. */
  keyPlace?: Place
  /** As written: `007` and `yes` are not a number and a flag. */
  text?: string
  /** An unquoted `null` or `~`. */
  isNull?: boolean
  items?: readonly Node[]
  fields?: ReadonlyMap<string, Node>
  /** Its size with every alias written out. Aliases share nodes, so a small file can stand for a huge tree. */
  extent: { values: number; characters: number; depth: number }
}

const TOO_DEEP = `Lists and maps are nested more than ${MAX_NESTING} deep, which is the limit.`
const tooLarge = (limit: string) =>
  `With its aliases written out, the recipe has more than ${limit}, which is the limit.`

/** Parses YAML or JSON, and resolves aliases and `<<` merges. */
export function parseDocument(source: string, file: string): Node {
  const text = source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')
  const lines = new LineCounter()
  const placeAt = (offset: number): Place => {
    const { line, col } = lines.linePos(offset)
    return { file, line, column: col }
  }
  const roots: ParsedNode[] = []
  for (const { errors, contents } of compose(tokenize(text, lines, placeAt), text.length)) {
    const [error] = errors
    if (error) {
      const place = placeAt(error.pos[0])
      refuse(place, adviseOnSyntax(error, text.split('\n')[place.line - 1] ?? ''))
    }
    if (contents && !(isScalar(contents) && contents.source === '')) roots.push(contents)
    if (roots[1]) refuse(placeAt(roots[1].range[0]), 'Expected one recipe in a file, found a second YAML document.')
  }
  return convert(roots[0] ?? null, placeAt(0), { placeAt, anchors: new Map(), mergedValues: 0 })
}

function compose(tokens: Iterable<CST.Token>, length: number) {
  // Each syntax error is an Error, and in a file full of them most of the time would go to their stack traces.
  const { stackTraceLimit } = Error
  Error.stackTraceLimit = 0
  try {
    // The parser's own test for duplicate keys takes quadratic time.
    return [...new Composer({ schema: 'failsafe', uniqueKeys: false, merge: false }).compose(tokens, true, length)]
  } finally {
    Error.stackTraceLimit = stackTraceLimit
  }
}

function* tokenize(text: string, lines: LineCounter, placeAt: (offset: number) => Place): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine)
  lines.addNewLine(0)
  let tokens = 0
  for (const lexeme of new Lexer().lex(text)) {
    if (++tokens > MAX_TOKENS)
      refuse(placeAt(parser.offset), `The file has more than ${MAX_TOKENS} YAML tokens, which is the limit.`)
    for (const token of parser.next(lexeme)) {
      yield token
      if (token.type === 'error') return
    }
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > MAX_NESTING + 2) refuse(placeAt(parser.offset), TOO_DEEP)
  }
  yield* parser.end()
}

interface Conversion {
  placeAt: (offset: number) => Place
  anchors: Map<string, Node>
  /** A `<<` merge makes real copies, so these are counted before they are made. */
  mergedValues: number
}

function convert(yaml: ParsedNode | null, near: Place, conversion: Conversion): Node {
  if (!yaml) return { place: near, extent: { values: 1, characters: 0, depth: 0 } }
  const place = conversion.placeAt(yaml.range[0])
  if (isAlias(yaml)) {
    const anchored = conversion.anchors.get(yaml.source)
    if (!anchored)
      refuse(place, `No complete anchor ${quote(`&${yaml.source}`)} comes before this alias. ${SYMBOL_ADVICE}`)
    return { ...anchored, place }
  }
  if (yaml.tag && !yaml.tag.startsWith('tag:yaml.org')) refuse(place, `YAML reads ! as a tag. ${SYMBOL_ADVICE}`)

  if (!isScalar(yaml) && yaml.items.length > MAX_ENTRIES) {
    refuse(place, `This has ${yaml.items.length} entries, and the limit for a list or map is ${MAX_ENTRIES}.`)
  }

  let node: Node
  if (isScalar(yaml)) {
    const { source } = yaml
    const plain = yaml.type === 'PLAIN'
    node = { place, extent: { values: 1, characters: source.length, depth: 0 } }
    if (source || !plain) node.text = source
    if (plain && (source === 'null' || source === '~')) node.isNull = true
  } else if (isMap(yaml)) {
    const fields = convertFields(yaml.items, place, conversion)
    node = { place, fields, extent: measure(place, fields.values(), fields.keys()) }
  } else {
    const items = yaml.items.map((item) => convert(item, place, conversion))
    node = { place, items, extent: measure(place, items, []) }
  }
  if (yaml.anchor) conversion.anchors.set(yaml.anchor, node)
  return node
}

function convertFields(
  pairs: readonly { key: ParsedNode | null; value: ParsedNode | null }[],
  place: Place,
  conversion: Conversion,
): Map<string, Node> {
  const fields = new Map<string, Node>()
  const merged: Node[] = []
  for (const pair of pairs) {
    const { text: name, place: keyPlace, fields: braces } = convert(pair.key, place, conversion)
    if (name === undefined) {
      refuse(
        keyPlace,
        braces ? 'YAML reads {{ }} as a map. To insert a value, write "${{ name }}".' : 'Expected a key.',
      )
    }
    const value = convert(pair.value, keyPlace, conversion)
    const earlier = fields.get(name)?.keyPlace
    if (earlier) {
      refuse(keyPlace, `The key ${quote(name)} is already on line ${earlier.line}. A new step starts with "- ".`)
    }
    if (name !== '<<') {
      fields.set(name, { ...value, keyPlace })
      continue
    }
    merged.push(value)
    conversion.mergedValues += value.extent.values
    if (conversion.mergedValues > MAX_EXPANDED_VALUES) refuse(keyPlace, tooLarge(`${MAX_EXPANDED_VALUES} values`))
  }
  for (const other of merged.flatMap((value) => value.items ?? [value])) {
    if (!other.fields) refuse(other.place, 'Expected a map to merge with <<.')
    for (const [name, value] of other.fields) if (!fields.has(name)) fields.set(name, value)
  }
  return fields
}

function measure(place: Place, children: Iterable<Node>, keys: Iterable<string>): Node['extent'] {
  const total = { values: 1, characters: 0, depth: 1 }
  for (const key of keys) total.characters += key.length
  for (const { extent } of children) {
    total.values += extent.values
    total.characters += extent.characters
    total.depth = Math.max(total.depth, extent.depth + 1)
  }
  if (total.depth > MAX_NESTING) refuse(place, TOO_DEEP)
  if (total.values > MAX_EXPANDED_VALUES) refuse(place, tooLarge(`${MAX_EXPANDED_VALUES} values`))
  if (total.characters > MAX_EXPANDED_CHARACTERS) refuse(place, tooLarge(`${MAX_EXPANDED_CHARACTERS} characters`))
  return total
}
