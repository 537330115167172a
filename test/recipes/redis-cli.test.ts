import { beforeAll, expect, test } from 'vitest'
import { testConvention } from './support/convention.js'
import { completed, failed, openProgram, runRecipe } from './support/run.js'
import { freePort, refusingPort, serverFolder } from './support/server.js'
import { describeVersions } from './support/versions.js'

const PASSWORD = 'open-$esame'

describeVersions('redis-server', ['redis-cli', 'redis-server'], () => {
  const server = serverFolder()
  let port
  const run = (params, options) =>
    runRecipe('redis-cli', { port, ...params }, { secrets: { password: PASSWORD }, ...options })

  beforeAll(async () => {
    port = await freePort()
    const users = ['--requirepass', PASSWORD, '--user', 'reader', 'on', '>read-only', '~*', '+get']
    await server.start(
      ['redis-server', '--bind', '127.0.0.1', '--port', `${port}`, '--save', '', ...users],
      /Ready to accept/,
    )
  })

  testConvention(run, {
    good: {
      'a command': ['PING', 'PONG'],
      'a tab': ['ECHO "a\tb"', '"a\\tb"'],
      'several lines, which change the prompt': ['MULTI\nINCR n\nEXEC', 'OK\nQUEUED\n1) (integer) 1'],
      'several lines, the first one slow': ['BLPOP nothing 0.5\nPING', /^\(nil\)\n(\([\d.]+s\)\n)?PONG$/],
      'output like the prompt': ['ECHO "127.0.0.1:6379> "', '"127.0.0.1:6379> "'],
      'output like an error': ['ECHO "(error) no"', '"(error) no"'],
    },
    bad: ['NOPE', /\(error\) ERR unknown command/],
    quit: 'quit',
  })

  test('changes the chosen database', async () => {
    completed(await run({ database: 3, commands: ['SET note "é b"'] }))
    expect(server.run(['redis-cli', '-p', `${port}`, '-n', '3', 'GET', 'note'], { REDISCLI_AUTH: PASSWORD })).toBe(
      'é b',
    )
  })

  test('runs on a client that is already open, with its line editor', async () => {
    const terminal = openProgram(['redis-cli', '-p', `${port}`], { env: { REDISCLI_AUTH: PASSWORD } })
    expect(completed(await run({ commands: ['SET a 1', 'GET a\nPING'] }, { terminal })).results).toEqual([
      'OK',
      '"1"\nPONG',
    ])
    expect(failed(await run({ commands: ['SET a "1\t2"'] }, { terminal }))).toContain('has a tab')
  })

  test.each([
    ['a wrong password', {}, { password: 'not-this-one' }, 'WRONGPASS'],
    ['no password', {}, {}, 'NOAUTH'],
    ['what the user may not do', { user: 'reader' }, { password: 'read-only' }, 'NOPERM'],
    ['a database that does not exist', { database: 99 }, { password: PASSWORD }, 'out of range'],
  ])('fails on %s', async (_, params, secrets, words) => {
    expect(failed(await run({ ...params, commands: ['SET a 2'] }, { secrets }))).toContain(words)
  })

  test('fails on a refused connection', async () => {
    expect(failed(await run({ port: await refusingPort(), commands: ['PING'] }))).toContain('Connection refused')
  })
})
