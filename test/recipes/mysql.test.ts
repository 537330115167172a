import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { testConvention } from './support/convention.js'
import { completed, failed, openProgram, runRecipe } from './support/run.js'
import { freePort, refusingPort, serverFolder } from './support/server.js'
import { describeVersions } from './support/versions.js'

const PASSWORD = 'open $esame'

/** The whole of what the client prints for one value in a column named `v`. */
const tableOf = (value) =>
  `\\+-+\\+\\n\\| v +\\|\\n\\+-+\\+\\n\\| +${value} \\|\\n\\+-+\\+\\n1 row in set \\([\\d.]+ sec\\)`
const tables = (...values) => new RegExp(`^${values.map(tableOf).join('\\n\\n')}$`)

describeVersions('mysql-client', ['mysql', 'mariadb-install-db'], () => {
  const server = serverFolder()
  const socket = `--socket=${join(server.folder, 'socket')}`
  const login = { host: '127.0.0.1', user: 'owner', database: 'shop' }
  const administer = (sql) => server.run(['mysql', '--no-defaults', socket, '--user=root', '-Nse', sql])
  const run = (params, options) =>
    runRecipe('mysql', { ...login, ...params }, { secrets: { password: PASSWORD }, ...options })

  beforeAll(async () => {
    login.port = await freePort()
    const common = ['--no-defaults', `--datadir=${join(server.folder, 'data')}`, '--innodb-log-file-size=4M']
    server.run(['mariadb-install-db', ...common, '--auth-root-authentication-method=normal', '--skip-test-db'])
    const listen = [socket, `--bind-address=${login.host}`, `--port=${login.port}`, '--skip-name-resolve']
    await server.start(['mariadbd', ...common, ...listen], /ready for connections/)
    administer(`create database shop; grant all on shop.* to owner@'127.0.0.1' identified by '${PASSWORD}'`)
  })

  testConvention(run, {
    good: {
      'a query': ['select 6 * 7 as v;', tables(42)],
      'no semicolon': ['select 1 as v', tables(1)],
      'several lines with tabs': ["select\n\thex('a\tb')\n\n\tas v;", tables(610962)],
      'several statements, the first one slow': ['select sleep(0.5) as v;\nselect 3 as v;', tables(0, 3)],
      'output like the prompt': ["select 'mysql> x' as v;", tables('mysql> x')],
      'a long line': [`select length('${'x'.repeat(6000)}') as v;`, tables(6000)],
    },
    bad: ['select * from missing;', /ERROR 1146 \(42S02\): Table 'shop.missing' doesn't exist/],
    quit: 'quit',
  })

  test('changes the database', async () => {
    completed(await run({ commands: ['create table notes (note text)', "insert into notes values ('kept')"] }))
    expect(administer('select * from shop.notes')).toBe('kept')
  })

  test('runs on a client that is already open, with its own prompt', async () => {
    const terminal = openProgram(['mysql', '--no-defaults', socket, '--user=root'])
    const { results } = completed(await run({ commands: ['use mysql', 'select\n1 as v'] }, { terminal }))
    expect(results).toEqual([expect.stringMatching(/Database changed$/), expect.stringMatching(tables(1))])
    expect(failed(await run({ commands: ['select\t1'] }, { terminal }))).toContain('has a tab')
  })

  test('fails on a wrong password', async () => {
    const result = await run({ commands: ['select 1'] }, { secrets: { password: 'not-this-one' } })
    expect(failed(result)).toContain("Access denied for user 'owner'")
  })

  test('fails on a refused connection', async () => {
    expect(failed(await run({ port: await refusingPort(), commands: ['select 1'] }))).toContain("Can't connect to")
  })

  test('takes a database named like an option as a name', async () => {
    expect(failed(await run({ database: '--version', commands: ['select 1'] }))).toContain("database '--version'")
  })
})
