import fc from 'fast-check'
import { RE2JS } from 're2js'
import { expect, test } from 'vitest'
import { findLiteral } from '../../../src/channel/match/literal.js'
import { compileRegex, escapeRegex } from '../../../src/channel/match/regex.js'
import { StreamSearch } from '../../../src/channel/match/stream-search.js'
import { MAX_MATCH_CHARS } from '../../../src/terminal/limits.js'
import { Transcript } from '../../../src/terminal/transcript.js'
import { cut, cuts, textFrom } from '../../terminal/text/support.js'

const PARTS = ['a', 'b', 'ab', 'K', 'k', 's', 'ſ', 'é', '🔑', ' ', '\n', '1', '.', '-']

const { source: anyRegex } = fc.letrec((tie) => ({
  atom: fc.constantFrom(
    'a',
    'b',
    'ab',
    'abab',
    'k',
    'S',
    'É',
    '🔑',
    '.',
    '\\n',
    '\\s',
    '\\d',
    '[^a]',
    '[ab]',
    '^',
    '$',
    '\\b',
  ),
  part: fc.oneof(
    { maxDepth: 3 },
    tie('atom'),
    fc
      .tuple(tie('source'), fc.constantFrom('*', '+', '?', '{2}', '+?'))
      .map(([inner, times]) => `(?:${inner})${times}`),
    fc.tuple(tie('source'), tie('source')).map(([left, right]) => `(?:${left}|${right})`),
    fc.tuple(fc.constantFrom('i', 's'), tie('source')).map(([flag, inner]) => `(?${flag}:${inner})`),
  ),
  source: fc.array(tie('part'), { minLength: 1, maxLength: 3 }).map((parts) => parts.join('')),
}))

/** The first hit while the reads come in, and the text that had come by then. */
function search(finders, reads) {
  const transcript = new Transcript()
  const stream = new StreamSearch(transcript, finders, 0)
  for (const read of reads) {
    transcript.append([read])
    const hit = stream.next()
    if (hit) return hit
  }
}

test('a literal is found where it is, however the output was cut', () => {
  const literals = textFrom(PARTS, 3).filter(Boolean)
  const property = fc.property(textFrom(PARTS), literals, cuts, (text, literal, places) => {
    expect(search([findLiteral(literal, false)], cut(text, places))?.start ?? -1).toBe(text.indexOf(literal))
    expect(search([compileRegex(escapeRegex(literal))], [text])?.start ?? -1).toBe(text.indexOf(literal))
  })
  fc.assert(property, { seed: 21, numRuns: 2000 })
})

test('with all its shortcuts, a search finds what the matcher finds in the text so far', () => {
  const property = fc.property(anyRegex, textFrom(PARTS), cuts, fc.boolean(), (source, text, places, ignoreCase) => {
    const reads = cut([...text], places)
      .map((characters) => characters.join(''))
      .filter(Boolean)
    const reference = RE2JS.compile(source, RE2JS.MULTILINE | (ignoreCase ? RE2JS.CASE_INSENSITIVE : 0))
    const matcher = reads
      .map((_, index) => reference.matcher(reads.slice(0, index + 1).join('')))
      .find((each) => each.find())
    const hit = search([compileRegex(source, { ignoreCase })], reads)
    expect(hit && [hit.start, hit.end]).toEqual(matcher && [matcher.start(), matcher.end()])
  })
  fc.assert(property, { seed: 22, numRuns: 2000 })
})

test('a match as long as the limit is found across reads, after a flood', () => {
  const text = `${'noise\n'.repeat(100_000)}BEGIN${'x\n'.repeat(MAX_MATCH_CHARS / 2 - 4)}END`
  const hit = search([compileRegex('(?s)BEGIN.*END')], text.match(/.{1,4000}/gs))
  expect(hit).toMatchObject({ start: 600_000, end: text.length })
})

test('the end of a block is not the end of a line', () => {
  expect(search([compileRegex('a$')], ['aaaaaab\n'.repeat(30_000)])).toBeUndefined()
})

test('a regex is not run over output that lacks its literal', () => {
  const regex = compileRegex('^(?:FATAL|panic): (?<why>.+)\\n')
  expect(['all is well', 'panic: x'].map(regex.mayMatch)).toEqual([false, true])
})
