import { RE2JS } from 're2js'
import { messageOf, UsageError } from '../../terminal/errors.js'
import { mayMatch, mayMatchNewline } from './regex-analysis.js'

export interface Found {
  start: number
  end: number
  /** Named groups that took part in the match. */
  groups: Readonly<Record<string, string>>
  /** It begins in text that is no longer kept, so a group may lack its start. */
  cut?: boolean | undefined
}

/** Something to look for in text. */
export interface Finder {
  /** The text before `from` only gives `^` and `\b` their context. */
  find(text: string, from?: number): Found | undefined
  /** False only if there is no match. Much cheaper than `find`. */
  mayMatch(text: string): boolean
  /** The most characters that a match can have, where that is known. */
  readonly longest: number | undefined
  readonly spansLines: boolean
  /** Known only for a regex that runs in linear time. */
  readonly groupNames?: readonly string[]
}

export interface Regex extends Finder {
  test(text: string): boolean
  matchesWhole(text: string): boolean
  readonly groupNames: readonly string[]
}

// Each run of a loop asks for its patterns again. The bound is for patterns that hold a changing value.
const CACHE_SIZE = 256
const cache = new Map<string, Regex>()

/** Compiles an author's regex to run in linear time. `^` and `$` match at lines. */
export function compileRegex(source: string, options: { ignoreCase?: boolean } = {}): Regex {
  const flags = RE2JS.MULTILINE | (options.ignoreCase ? RE2JS.CASE_INSENSITIVE : 0)
  const key = `${flags}/${source}`
  let regex = cache.get(key)
  if (!regex) {
    if (cache.size >= CACHE_SIZE) cache.clear()
    regex = wrap(parse(source, flags))
    cache.set(key, regex)
  }
  return regex
}

export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll('-', '\\x2d')
}

function parse(source: string, flags: number): RE2JS {
  try {
    return RE2JS.compile(source, flags)
  } catch (error) {
    // The library quotes the pattern with our flags before it.
    const cause = messageOf(error)
      .replace(/^error parsing regexp: /, '')
      .replace(/`(?:\(\?[im]\))+(.*)`$/s, (whole, rest) => (source.endsWith(rest) ? `\`${source}\`` : whole))
    const unsupported = /\(\?<?[=!]|\\[1-9]|\\k</.test(source)
    const advice = unsupported
      ? '. Patterns run in linear time (RE2 syntax), so there is no lookahead, lookbehind or backreference'
      : ''
    throw new UsageError(`bad regular expression: ${cause}${advice}`)
  }
}

function wrap(compiled: RE2JS): Regex {
  const groupNames = Object.keys(compiled.namedGroups())
  return {
    groupNames,
    longest: undefined,
    spansLines: mayMatchNewline(compiled),
    mayMatch: mayMatch(compiled),
    test: (text) => compiled.test(text),
    matchesWhole: (text) => compiled.matches(text),
    find(text, from = 0) {
      if (!compiled.test(text)) return undefined
      const matcher = compiled.matcher(text)
      if (!matcher.find(from)) return undefined
      const groups = groupNames.map((name) => [name, matcher.group(name)]).filter(([, value]) => value !== null)
      return { start: matcher.start(), end: matcher.end(), groups: Object.fromEntries(groups) }
    },
  }
}
