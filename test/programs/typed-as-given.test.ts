import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Channel } from '../../src/channel/channel.js'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { open, untilExit, untilShown } from '../support/terminals.js'

// Lines that look like questions, answers and prompts.
const LINES = [
  'y',
  'n',
  'yes',
  'no',
  'q',
  '',
  'Name:',
  'Name: ',
  'Go on? [y/N]',
  'Really?',
  '> quote',
  '$',
  '1) red',
  '✔ done',
]
const lines = fc.array(fc.constantFrom(...LINES), { minLength: 6, maxLength: 10 })

const TEMPLATE = '\n# Changes to be committed:\n#\tcart.js\n'
const repl = `import code, readline; lines = iter(lambda: input('in> '), 'END'); open('file', 'w').write('\\n'.join(lines))`

test.for([
  ['vim', ['vim.tiny', '-u', 'NONE', '-N', 'file'], 'cart.js', (text) => ['i', text, '\x1b', ':wq\n']],
  ['nano', ['nano', '--ignorercfiles', 'file'], 'cart.js', (text) => [text, '\x18', 'y\n']],
  ['a REPL', ['python3', '-c', repl], 'in>', (text) => [text, 'END\n']],
])('generated lines reach %s as they do through a bare terminal', async ([, argv, ready, inputsFor], { skip }) => {
  skip(!needs(argv[0]))
  async function fileAfter(text, type) {
    const cwd = scratch()
    writeFileSync(join(cwd, 'file'), TEMPLATE)
    const { terminal } = open(argv, { cwd })
    await untilShown(terminal, ready)
    for (const input of inputsFor(text)) await type(terminal, input)
    await untilExit(terminal)
    return readFileSync(join(cwd, 'file'), 'utf8')
  }
  const bare = (terminal, text) => terminal.input({ kind: 'raw', text: text.replaceAll('\n', '\r') })
  const ours = (terminal, text) => new Channel(terminal).type({ kind: 'text', text })

  const property = fc.asyncProperty(lines, async (lines) => {
    const text = lines.map((line) => `${line}\n`).join('')
    const [wanted, got] = await Promise.all([fileAfter(text, bare), fileAfter(text, ours)])
    expect(wanted).not.toBe(TEMPLATE)
    expect(got).toBe(wanted)
  })
  await fc.assert(property, { seed: 43, numRuns: 4, endOnFailure: true })
})

const WIDGETS = ['Hi,\n> quoted\n  reply\n', '[main]\n[other]\n', 'Pick:\n[x] one\n[ ] two\n', '> a\n  b\n'.repeat(20)]

test.for([
  ['vim', ['vim.tiny', '-u', 'NONE', '-N', 'file'], ['i', 'hello\n', '\x1b', ':wq\n']],
  ['nano', ['nano', '--ignorercfiles', 'file'], ['hello\n', '\x18', 'y\n']],
])('a file that looks like a widget gets its Enter in %s', async ([, argv, inputs], { skip }) => {
  skip(!needs(argv[0]))
  const check = async (content) => {
    const cwd = scratch()
    writeFileSync(join(cwd, 'file'), content)
    const { terminal } = open(argv, { cwd })
    await untilShown(terminal, content.split('\n')[1])
    for (const text of inputs) await new Channel(terminal).type({ kind: 'text', text })
    await untilExit(terminal)
    expect(readFileSync(join(cwd, 'file'), 'utf8')).toBe(`hello\n${content}`)
  }
  await Promise.all(WIDGETS.map(check))
})
