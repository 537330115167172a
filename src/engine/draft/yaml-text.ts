import { Document, isMap, isPair, isScalar, isSeq, visit } from 'yaml'

const FLOW_KEYS = new Set<unknown>(['expect', 'keys', 'check', 'spawn', 'use'])
const PLAIN = /^[\p{L}/][\p{L}\p{N}_./-]*(?: [\p{L}\p{N}_./-]+)*$/u
/** Other readers of YAML, an editor among them, take these for flags. */
const FLAG = /^(?:y|n|yes|no|on|off)$/i
const SLOT = /^\$\{\{ [\p{L}\p{N}_]+ \}\}$/u

/** Block YAML as a person would write it, with quotes around all text that could be read as something else. */
export function writeYaml(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false })
  visit(document, {
    Pair(_, { key, value }) {
      if ((isMap(value) || isSeq(value)) && isScalar(key) && FLOW_KEYS.has(key.value)) value.flow = true
    },
    Scalar(position, scalar, path) {
      const { value } = scalar
      if (typeof value !== 'string' || position === 'key') return
      if ((PLAIN.test(value) && !FLAG.test(value)) || (SLOT.test(value) && isPair(path.at(-1)))) return
      scalar.type = /["\\]/.test(value) && !/['\p{C}]/u.test(value) ? 'QUOTE_SINGLE' : 'QUOTE_DOUBLE'
    },
  })
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true })
}
