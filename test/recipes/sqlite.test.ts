import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratch } from '../support/scratch.js'
import { testConvention } from './support/convention.js'
import { completed, failed, runRecipe } from './support/run.js'
import { describeVersions } from './support/versions.js'

const run = (params, options) => runRecipe('sqlite', params, options)
const SLOW = 'with recursive n(i) as (select 1 union all select i + 1 from n where i < 2000000) select max(i) from n;'

describeVersions('sqlite', ['sqlite3'], () => {
  testConvention(run, {
    good: {
      'a query': ['select 6 * 7;', '42'],
      'no output': ['create table t(a);', ''],
      'an open bracket': ['select (\n4);', '4'],
      'no semicolon': ['select 1', '1'],
      'no semicolon again': ['select 2 -- two', '2'],
      'several lines with tabs': ["select\n\tlength('a\tb'),\n\n\t2;", '3|2'],
      'several statements, the first one slow': [`${SLOW}\nselect 3;`, '2000000\n3'],
      'a dot-command': ['.tables', 't'],
      'output like the prompts': ["select 'sqlite> x' union all select '   ...> y';", 'sqlite> x\n   ...> y'],
      'output like an error': ["select 'Error: disk full';", 'Error: disk full'],
      'a long line': [`select length('${'x'.repeat(6000)}');`, '6000'],
    },
    bad: ['select * from missing;', /no such table: missing/],
    quit: '.quit',
    live: () => [['sqlite3', '-list']],
  })

  test('changes the file up to the first error, and no further', async () => {
    const database = join(scratch(), 'a b.db')
    const commands = ['create table t(a unique)', ...[1, 1, 2].map((value) => `insert into t values (${value})`)]
    expect(failed(await run({ database, commands }))).toContain('UNIQUE constraint failed: t.a')
    expect(execFileSync('sqlite3', [database, 'select * from t'], { encoding: 'utf8' })).toBe('1\n')
  })

  test.each([
    ['an open quote', { commands: ["select 'a"] }, 'incomplete'],
    ['an unknown dot-command', { commands: ['.nope'] }, 'unknown command'],
    ['an error in a row', { commands: ['select abs(-9223372036854775808)'] }, 'integer overflow'],
    ['an unknown mode', { commands: ['.mode nope'] }, 'mode'],
    ['a missing file to import', { commands: ['.import nope t'] }, 'cannot open "nope"'],
    ['a missing extension', { commands: ['.load ./nope'] }, 'cannot open shared object'],
    ['a missing folder', { commands: ['.cd nope'] }, 'Cannot change to directory'],
    [
      'a file that cannot be opened',
      { database: 'no/such/folder.db', commands: ['select 1'] },
      'unable to open database',
    ],
  ])('fails on %s', async (_, params, words) => {
    expect(failed(await run(params))).toContain(words)
  })

  test('refuses a database that would be read as an option', () => {
    expect(() => run({ database: '-version', commands: ['select 1'] })).toThrow(/database/)
  })

  test('leaves no history in the home folder', async () => {
    const HOME = scratch()
    completed(await run({ commands: ['select 1'] }, { env: { HOME } }))
    expect(readdirSync(HOME)).toEqual([])
  })
})
