import { compileRegex } from '../../channel/match/regex.js'
import { UsageError } from '../../terminal/errors.js'
import { MAX_PARAM_CHARACTERS, MAX_PARAM_ITEMS } from './limits.js'
import type { Param, Value } from './types.js'
import { A_DURATION, parseDuration, parseFlag, show } from './values.js'

const CONTROL = /[\x00-\x1f\x7f-\x9f]/
const CONTROL_BUT_LAYOUT = /[\x00-\x08\x0b-\x1f\x7f-\x9f]/
const INTEGER = /^[+-]?\d+$/
const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i

/** Checks what was given for a parameter, and returns it as text, a list or a map. */
export function toParamValue(name: string, param: Param, given: unknown, secret: boolean): Value {
  const pattern = param.pattern === undefined ? undefined : compileRegex(param.pattern)
  let items = 0
  let characters = 0

  function refuse(expected: string, found: string): never {
    throw new UsageError(`Parameter "${name}": expected ${expected}, found ${found}.`)
  }

  function toText(value: unknown): string {
    if (!['string', 'number', 'boolean', 'bigint'].includes(typeof value)) refuse('a single value', describe(value))
    const written = String(value)
    characters += written.length
    if (characters > MAX_PARAM_CHARACTERS) refuse(`at most ${MAX_PARAM_CHARACTERS} characters (the limit)`, 'more')
    if (++items > MAX_PARAM_ITEMS) refuse(`at most ${MAX_PARAM_ITEMS} items (the limit)`, 'more')
    const multiline = param.type === 'text' || param.type === 'list' || param.type === 'map'
    const text = multiline ? written.replaceAll('\r\n', '\n') : written
    const control = (multiline ? CONTROL_BUT_LAYOUT : CONTROL).exec(text)?.[0]
    if (control) {
      const code = control.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')
      refuse(
        multiline ? 'no control characters but newlines and tabs' : 'one line without control characters',
        `U+${code} in ${show(text, secret)}`,
      )
    }
    return text
  }

  function toScalar(value: unknown): string {
    let text = toText(value)
    const check = (holds: boolean, expected: string) => holds || refuse(expected, show(text, secret))
    if (param.type === 'integer') check(INTEGER.test(text), 'an integer')
    if (param.type === 'number') check(NUMBER.test(text), 'a number')
    if (param.type === 'duration') check(parseDuration(text) !== undefined, A_DURATION)
    if (param.type === 'boolean') {
      check(parseFlag(text) !== undefined, 'true or false')
      text = String(parseFlag(text))
    }
    if (param.choices) check(param.choices.includes(text), `one of ${param.choices.join(', ')}`)
    if (pattern) check(pattern.matchesWhole(text), `a value that matches ${param.pattern}`)
    return text
  }

  if (param.type === 'list') return (Array.isArray(given) ? given : [given]).map(toScalar)
  if (param.type !== 'map') return toScalar(given)
  if (typeof given !== 'object' || given === null || Array.isArray(given)) refuse('a map', describe(given))
  const entries: [unknown, unknown][] = given instanceof Map ? [...given] : Object.entries(given)
  return new Map(
    entries.map(([key, value]) => [toText(key), Array.isArray(value) ? value.map(toScalar) : toScalar(value)]),
  )
}

function describe(value: unknown): string {
  if (value === null || value === undefined) return 'nothing'
  if (Array.isArray(value)) return 'a list'
  return typeof value === 'object' ? 'a map' : `a ${typeof value}`
}
