import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { compileRegex } from '../../../src/channel/match/regex.js'
import { escapeTemplate, parseTemplate, renderTemplate } from '../../../src/engine/recipe/template.js'
import { UsageError } from '../../../src/terminal/errors.js'
import { needs } from '../../support/programs.js'
import { lookupOf, refusalOf } from './support.js'

const render = (source, values, context = 'text') =>
  renderTemplate(parseTemplate(source), lookupOf(values), context).text
const textFrom = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 14 })

describe('parsing', () => {
  test('splits text at its slots', () => {
    expect(parseTemplate('a ${{x}}${{ qa.key | shell }} $${{ 名字 }} }}').parts).toEqual([
      'a ',
      { name: 'x' },
      { name: 'qa.key', filter: 'shell' },
      ' $',
      { name: '名字' },
      ' }}',
    ])
  })

  test.each([
    ['${{ x', 'found "${{ x". For the characters themselves, write ${{ \'${{\' }}.'],
    ['${{ }} and more', 'found "${{ }}".'],
    ['${{ a + b }}', 'found "${{ a + b }}".'],
    ['${{ x | shell | json }}', 'Expected ${{ name }} or ${{ name | filter }}'],
    ['${{ x | shel }}', 'Unknown filter "shel". Did you mean "shell"?'],
    ['${{ x | upper }}', 'Filters: shell, json, regex.'],
  ])('refuses %s', (source, message) => {
    expect(refusalOf(() => parseTemplate(source))).toContain(message)
  })

  const noise = textFrom(
    '${{',
    '}}',
    '$',
    '{',
    '}',
    ' ',
    '|',
    'x',
    '.',
    "'",
    '"',
    'json',
    '\n',
    '\\',
    '😀',
    '${{ x }}',
    "${{ '${{' }}",
  )

  test('any text is refused with a usage error, or parses to parts that print back to the same parts', () => {
    const print = (part) =>
      typeof part === 'string' ? escapeTemplate(part) : `\${{ ${part.name}${part.filter ? ` | ${part.filter}` : ''} }}`
    let parsed = 0
    fc.assert(
      fc.property(noise, (source) => {
        let parts
        try {
          parts = parseTemplate(source).parts
        } catch (error) {
          return error instanceof UsageError
        }
        parsed++
        expect(parseTemplate(parts.map(print).join('')).parts).toEqual(parts)
      }),
      { seed: 1, numRuns: 5000 },
    )
    expect(parsed).toBeGreaterThan(1000)
  })

  test('escaped text renders as itself, and a value is never expanded again', () => {
    fc.assert(
      fc.property(noise, (text) => {
        expect(render(escapeTemplate(text), {})).toBe(text)
        expect(render('<${{ x }}>', { x: text })).toBe(`<${text}>`)
      }),
      { seed: 2, numRuns: 2000 },
    )
  })
})

describe('rendering', () => {
  test('names an unset name', () => {
    expect(refusalOf(() => render('${{ gone }}', {}))).toBe('"gone" is not set, so ${{ gone }} cannot be inserted.')
  })

  test('is secret when a slot is', () => {
    const lookup = lookupOf({ a: '1', b: '2' }, ['b'])
    expect(renderTemplate(parseTemplate('${{ a }}'), lookup, 'text')).toEqual({ text: '1', secret: false })
    expect(renderTemplate(parseTemplate('${{ b }}${{ a }}'), lookup, 'text')).toEqual({ text: '21', secret: true })
  })

  test('inserts lists and maps', () => {
    const values = { list: ['a b', null, "c'"], map: new Map([['k', ['1']]]) }
    expect(render('${{ list }}', values)).toBe("a b\nc'")
    expect(render('${{ list | shell }}', values)).toBe(`'a b' 'c'\\'''`)
    expect(render('${{ list | json }} ${{ map | json }} ${{ map.k }}', values)).toBe(`["a b",null,"c'"] {"k":["1"]} 1`)
    expect(refusalOf(() => render('${{ map }}', values))).toContain('"map" is a map')
  })

  test('in a regex a value is literal, unless it has | regex', () => {
    const matches = (source, x, text) => compileRegex(render(source, { x }, 'regex')).matchesWhole(text)
    expect(matches('${{ x }}', 'a.c', 'abc')).toBe(false)
    expect(matches('${{ x }}+', '[a.', '[a.[a.')).toBe(true)
    expect(matches('<${{ x | regex }}>', 'a|b+', '<bb>')).toBe(true)
    expect(matches('<${{ x }}>', ['a', 'b+'], '<b+>')).toBe(true)
    expect(matches('${{ x }}', [], '')).toBe(false)
  })
})

describe.each(['sh', 'bash'])('in a command for %s', (shell) => {
  const hostile = textFrom(
    "'",
    '"',
    '\\',
    '$(echo run)',
    '`echo run`',
    '$HOME',
    ' ',
    '\n',
    ';',
    '*',
    '#',
    '!',
    'é',
    '-',
    ')',
  )
  const commands = [
    ['${{ x }}', (x) => x],
    ['a#${{ x }}b', (x) => `a#${x}b`],
    ["'it ${{ x }} \"'", (x) => `it ${x} "`],
    ['"it\'s \\" ${{ x }}${{ x }} # <<"', (x) => `it's " ${x}${x} # <<`],
    ['"$(printf %s. ${{ x }})${{ x }}"', (x) => `${x}.${x}`],
    ['"$(printf %s. "${{ x }}")"', (x) => `${x}.`],
    ['"$((1 + (2)))${UNSET_HERE:-d}`echo e`"${{ x }}', (x) => `3de${x}`],
    ["\\'\\\\${{ x | shell }}", (x) => `'\\${x}`],
    ['"$(sh -c "printf %s. ${{ x | shell }}")"', (x) => `${x}.`],
  ]

  test.runIf(needs(shell)).each(commands)('%s stays one word', (word, expected) => {
    const values = fc.sample(hostile, { seed: 3, numRuns: 25 })
    const script = values.map((x) => render(`# it's a comment\nprintf '%s\\0' ${word}`, { x }, 'shell')).join('\n')
    const printed = execFileSync(shell, ['-c', script], { encoding: 'utf8' })
    expect(printed.split('\0').slice(0, -1)).toEqual(values.map(expected))
  })
})

test.each([
  ['echo `echo ${{ x }}`', 'inside backticks'],
  ['echo $(( ${{ x }} + 1 ))', 'inside arithmetic'],
  ['echo "${y:-${{ x }}}"', 'inside ${...}'],
  ['cat <<EOF\n${{ x }}\nEOF', 'after a here-document begins'],
  ['true # ${{ x }}', 'inside a comment'],
  ["echo $'${{ x }}'", "inside $'...'"],
  ['echo \\${{ x }}', 'straight after a backslash'],
  ['echo $${{ x }}', 'straight after a $'],
  ['echo "$(case a in a) echo ${{ x }};; esac)"', 'after a `case`'],
])('a slot is refused where quotes would not hold it: %s', (command, where) => {
  expect(refusalOf(() => render(command, { x: 'a' }, 'shell'))).toContain(where)
})
