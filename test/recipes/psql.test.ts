import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { scratch } from '../support/scratch.js'
import { testConvention } from './support/convention.js'
import { germanLocale } from './support/locale.js'
import { completed, failed, runRecipe } from './support/run.js'
import { freePort, refusingPort, serverFolder } from './support/server.js'
import { describeVersions } from './support/versions.js'

const PASSWORD = "it's $ecret"

describeVersions('postgresql', ['psql', 'pg_config', 'localedef'], () => {
  const server = serverFolder()
  const login = { host: '127.0.0.1', user: 'owner', database: 'postgres' }
  const client = () => ['psql', '-h', login.host, '-p', `${login.port}`, '-U', login.user, login.database]
  const run = (params, options) =>
    runRecipe('psql', { ...login, ...params }, { secrets: { password: PASSWORD }, ...options })

  beforeAll(async () => {
    login.port = await freePort()
    const bin = server.run(['pg_config', '--bindir'])
    writeFileSync(join(server.folder, 'password'), PASSWORD, { mode: 0o644 })
    const access = ['-U', login.user, '-A', 'scram-sha-256', '--pwfile=password']
    server.run([join(bin, 'initdb'), '-D', 'data', '-E', 'UTF8', '--no-sync', ...access])
    cpSync(germanLocale(), join(server.folder, 'de_DE.UTF-8'), { recursive: true })
    const postgres = [join(bin, 'postgres'), '-D', 'data', '-h', login.host, '-p', `${login.port}`, '-k', '', '-F']
    await server.start(postgres, /ready to accept/, { LOCPATH: server.folder })
  })

  testConvention(run, {
    good: {
      'a backslash command': ['\\echo hello', 'hello'],
      'a table': ['select 42 as answer;', /^ answer ?\n--------\n {5}42\n\(1 row\)$/],
      'no output': ['\\set QUIET on \\pset format unaligned \\pset tuples_only on', ''],
      'no semicolon': ['select 1', '1'],
      'several lines with tabs': ["select\n\tlength('a\tb'),\n\n\t2;", '3|2'],
      'several statements, the first one slow': ['select 1 from pg_sleep(0.5);\nselect 3;', '1\n3'],
      'output like the prompt': ["select 'postgres=# x';", 'postgres=# x'],
      'output like an error': ["select 'ERROR:  no';", 'ERROR:  no'],
      'more rows than the screen has': ['select generate_series(1, 100);', /^1\n2\n(\d+\n){97}100$/],
      'a long line': [`select length('${'x'.repeat(6000)}');`, '6000'],
    },
    bad: ['select * from missing;', /ERROR: {2}relation "missing" does not exist/],
    quit: '\\q',
    live: () => [client(), { env: { PGPASSWORD: PASSWORD } }],
  })

  test("changes the database, whatever the user's language and start-up file", async () => {
    const HOME = scratch()
    writeFileSync(join(HOME, '.psqlrc'), "\\set PROMPT1 'yes? '\n\\set AUTOCOMMIT off\n")
    const commands = ['create table notes (text text)', "insert into notes values ('é')"]
    const result = await run({ commands }, { env: { HOME, LANGUAGE: 'de' } })
    expect(completed(result).results).toEqual(['CREATE TABLE', 'INSERT 0 1'])
    expect(server.run([...client(), '-Atc', 'select * from notes'], { PGPASSWORD: PASSWORD })).toBe('é')
  })

  test("stops at an error in the server's own language", async () => {
    const commands = ["set lc_messages = 'de_DE.UTF-8'", 'select * from missing', 'create table too_late ()']
    expect(failed(await run({ commands }))).toContain('FEHLER:  Relation »missing« existiert nicht')
    expect(server.run([...client(), '-Atc', "select to_regclass('too_late')"], { PGPASSWORD: PASSWORD })).toBe('')
  })

  test('pauses for a password that it was not given', async () => {
    const result = await run({ commands: ['select 1'] }, { secrets: {} })
    expect(result).toMatchObject({ reason: 'unexpected_prompt', prompt: expect.stringContaining('Password for user') })
  })

  test('fails on a wrong password, and does not show it', async () => {
    const result = await run({ commands: ['select 1'] }, { secrets: { password: 'not-this-one' } })
    expect(failed(result)).toContain('password authentication failed for user "owner"')
    expect(JSON.stringify(result)).not.toContain('not-this-one')
  })

  test('fails on a refused connection', async () => {
    expect(failed(await run({ port: await refusingPort(), commands: ['select 1'] }))).toContain('Connection refused')
  })

  test.each([
    [
      'a database named like an option',
      { database: '--version', commands: ['select 1'] },
      '"--version" does not exist',
    ],
    ['an unknown backslash command', { commands: ['\\nope'] }, 'invalid command \\nope'],
    ['a missing script', { commands: ['\\i no such.sql'] }, 'No such file or directory'],
    ['a missing database', { commands: ['\\connect nothing'] }, '"nothing" does not exist'],
    ['a lost connection', { commands: ['select pg_terminate_backend(pg_backend_pid())'] }, 'terminating connection'],
    ['an open quote', { commands: ["select 'a"] }, 'incomplete'],
  ])('fails on %s', async (_, params, words) => {
    expect(failed(await run(params))).toContain(words)
  })
})
