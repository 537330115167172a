import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Secrets } from '../../src/terminal/secrets.js'
import { needs } from '../support/programs.js'
import { cut, cuts, textFrom } from './text/support.js'

test.each([
  [['hunter2'], 'a hunter2 b hunter2', 'a *** b ***'],
  [['hunter2'], 'hun\nter2', '***'],
  [['hunter2'], 'hun\x1b[1mter2!', '***!'],
  [['hunter2'], '│ hun │\n│ ter2 │', '│ *** │'],
  [['abcd', 'cdef'], 'abcdef', '***'],
  [['a.*'], 'abc a.*', 'abc ***'],
  [['BEGIN\r\nMIIEvQ\r\n}'], '> BEGIN\n> MIIEvQ\n> }', '> ***\n> ***\n> }'],
  [[`it's"x`], String.raw`'it'\''s"x' "it's\"x" 'it''s"x' it's%22x`, `'***' "***" '***' ***`],
  [['a.b-c'], JSON.stringify(String.raw`a\.b\x2dc`), '"***"'],
  [['correct horse&b-1'], String.raw`correct\ horse\&b-1 correct\ horse\&b\-1`, '*** ***'],
  [['back\\slash!'], String.raw`back\\slash\! C:\dir\!`, String.raw`*** C:\dir\!`],
  [['a\\b'], 'ab a\\b', 'ab ***'],
  [['a b/c!é'], 'a%20b%2Fc!%C3%A9 a%20b/c%21%C3%A9 a+b%2Fc%21%C3%A9 a+b%2fc!%c3%a9', '*** *** *** ***'],
  [['pä\tss'], String.raw`p\u00e4\tss`, '***'],
  [
    ['plum-granite'],
    ['', 'a:', 'ab:', 'abc:'].map((user) => btoa(`${user}plum-granite`)).join(' '),
    '*** YTp***U= YWI6*** YWJjOn***Q==',
  ],
  [['', '  '], 'a  b', 'a  b'],
])('with %j, %j shows as %j', (values, text, shown) => {
  expect(new Secrets(values).mask(text)).toBe(shown)
})

test
  .runIf(needs('python3', 'perl'))
  .each([
    `printf %q "$0"`,
    `perl -e 'print quotemeta $ARGV[0]' "$0"`,
    `python3 -c 'import re, sys; print(re.escape(sys.argv[1]))' "$0"`,
    `python3 -c 'import urllib.parse as u, sys; print(u.quote(sys.argv[1]))' "$0"`,
    `python3 -c 'import urllib.parse as u, sys; print(u.quote_plus(sys.argv[1]))' "$0"`,
    `node -p 'new URLSearchParams({ "": process.argv[1] }).toString().slice(1)' "$0"`,
    `node -p 'Object.assign(new URL("http://localhost"), { password: process.argv[1] }).password' "$0"`,
    `node -p 'encodeURI(process.argv[1])' "$0"`,
  ])('a secret with every sign in it is masked in what %s prints', (command) => {
  const secret = 'a !"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~ z'
  const printed = execFileSync('bash', ['-c', command, secret], { encoding: 'utf8' }).trim()
  expect(new Secrets([secret]).mask(printed)).toBe('***')
})

test
  .runIf(needs('python3', 'git'))
  .each([
    `git rev-parse --sq-quote "$0"`,
    `exec 2>&1; quoted=$(printf %q "$0"); set -x; : "$quoted"`,
    `python3 -c 'import shlex, sys; print([shlex.quote(sys.argv[1])])' "$0"`,
  ])('a secret is masked within the quotes that %s prints', (command) => {
  const secret = String.raw`Zq it's!"d\e Kx`
  const printed = execFileSync('bash', ['-c', command, secret], { encoding: 'utf8' })
  expect(new Secrets([secret]).mask(printed)).toMatch(/^[^*\w]*\*{3}[^*\w]*$/)
})

test
  .runIf(needs('python3', 'perl'))
  .each([
    `LC_ALL=C printf %q "$0"`,
    `perl -e 'print quotemeta $ARGV[0]' "$0"`,
    `python3 -c 'import os, sys; print(os.fsencode(sys.argv[1]))' "$0"`,
    String.raw`python3 -X utf8 -c 'import json, sys; print(json.dumps(sys.argv[1]).replace("/", r"\/"))' "$0"`,
  ])('a secret beyond ASCII is masked in what %s prints', (command) => {
  const secret = 'café 4/x&9 Zq'
  const printed = execFileSync('bash', ['-c', command, secret], { encoding: 'utf8' }).trim()
  expect(new Secrets([secret]).mask(printed)).toMatch(/^[$b]?['"]?\*{3}['"]?$/)
})

test('a secret that begins before the part that is shown is masked', () => {
  expect(new Secrets(['hunter2']).mask('hunter2 ok', 4)).toBe('*** ok')
})

test('a stream shows the end of an ordinary prompt at a pause, but not most of a secret', () => {
  const stream = new Secrets(['hunter2']).stream()
  expect(stream.push('pat') + stream.push('h') + stream.flush()).toBe('path')
  expect(stream.push(' is hunte') + stream.flush()).toBe(' is ')
  expect(stream.push('d') + stream.end()).toBe('hunted')
})

test('a stream does not show the start of a secret that holds another', () => {
  const stream = new Secrets(['plum-granite-42', 'granite']).stream()
  expect(stream.push('plum-granite') + stream.push('-42 plum-granite') + stream.end()).toBe('*** plum-***')
})

test('a stream hides what masking the whole would, however it is cut', () => {
  const secrets = new Secrets(['abab', 'bc d'])
  const property = fc.property(textFrom(['a', 'b', 'ab', 'c', 'd', ' ', '\n', '\\', 'x']), cuts, (text, places) => {
    const stream = secrets.stream()
    const shown = cut(text, places).map(stream.push).join('') + stream.end()
    const visible = (masked) => masked.replace(/[*\s\\]/g, '')
    expect(visible(shown)).toBe(visible(secrets.mask(text)))
  })
  fc.assert(property, { seed: 15, numRuns: 2000 })
})

test('among many secrets that overlap, just the characters of each are hidden', () => {
  const word = textFrom(['a', 'b', 'ab', 'c'])
  const property = fc.property(fc.array(word, { maxLength: 8 }), word, (values, text) => {
    const covered = (spans) => [...text].map((_, at) => spans.some(([start, end]) => start <= at && at < end))
    const plainly = values.flatMap((value) =>
      [...text].flatMap((_, at) => (text.startsWith(value, at) ? [[at, at + value.length]] : [])),
    )
    expect(covered(new Secrets(values).spansIn(text))).toEqual(covered(plainly))
  })
  fc.assert(property, { seed: 16, numRuns: 2000 })
})
