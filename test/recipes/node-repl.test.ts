import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratch } from '../support/scratch.js'
import { testConvention } from './support/convention.js'
import { completed, failed, runRecipe } from './support/run.js'
import { describeVersions } from './support/versions.js'

const run = (params, options) => runRecipe('node-repl', params, options)

describeVersions('nodejs', ['node'], () => {
  testConvention(run, {
    good: {
      'an expression': ['6 * 7', '42'],
      'no output': ['const x = 5', ''],
      'a block with tabs': ['function f(n) {\n\treturn n + x\n}\nf(1)', '6'],
      'a chain over lines': ['[1, 2]\n\t.map(f)', '[ 6, 7 ]'],
      'a tab in a string': ["'a\tb'.length", '3'],
      'await and import': ["(await import('node:path')).basename('/a/b')", "'b'"],
      'output like the prompt': ["process.stdout.write('> '); await timers.promises.setTimeout(500, 1)", '> 1'],
      'output like an error': ["console.log('Uncaught Error: no')", 'Uncaught Error: no'],
      'a long line': [`'${'x'.repeat(6000)}'.length`, '6000'],
    },
    bad: ['null.x', /TypeError: Cannot read properties of null/],
    quit: 'process.exit()',
    live: () => [['node']],
  })

  test('has its effect', async () => {
    const cwd = scratch()
    completed(await run({ commands: ["await fs.promises.writeFile('note', 'kept')"] }, { cwd }))
    expect(readFileSync(join(cwd, 'note'), 'utf8')).toBe('kept')
  })

  test.each([
    ['a rejection', "await Promise.reject(new Error('too late'))", 'Error: too late'],
    ['incomplete source', 'if (true) {', 'SyntaxError: Unexpected end of input'],
    ['a thrown null', 'throw null', 'Uncaught null'],
  ])('fails on %s', async (_, command, words) => {
    expect(failed(await run({ commands: [command] }))).toContain(words)
  })
})
