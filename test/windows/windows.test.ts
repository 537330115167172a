import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { folderWith } from './programs.js'
import { useWindows, windowsPath } from './wine.js'

const GREETER = `const name = await ask('Name: '); fs.writeFileSync('got', name); print('Hello, ' + name + '.\\r\\n')`
const GREET = {
  spawn: ['node', 'greeter.js'],
  steps: [{ expect: 'Name:', send: 'Zoë' }, { expect: { regex: 'Hello, (?<name>.+)\\.' } }],
}
const SLOW_THREADS = `if (!require('node:worker_threads').isMainThread) {
  require('node:fs').writeFileSync('was-slow', '')
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 6000)
}`
const SAVE_ARGUMENTS = `require('node:fs').writeFileSync('got', JSON.stringify(process.argv.slice(2)))`

// A child that leaves the console, starts a grandchild, and exits. Only the grandchild and the program are left.
const FAMILY = {
  'parent.js': `
    fs.appendFileSync('pids', process.pid + ' ')
    require('node:child_process').spawnSync(process.execPath, ['child.cjs'], { stdio: 'ignore' })
    await ask('Ready: ')`,
  'child.cjs': `
    const options = { stdio: 'ignore', detached: true }
    const daemon = require('node:child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], options)
    require('node:fs').appendFileSync('pids', String(daemon.pid))
    daemon.unref()`,
}
const LIVING = `readFileSync('pids', 'utf8').split(' ').filter((pid) => { try { return process.kill(+pid, 0) } catch {} })`

describe.runIf(needs('wine', 'wineserver', 'micromamba'))('under Wine', () => {
  const windows = useWindows()
  const got = (folder) => readFileSync(join(folder, 'got'), 'utf8')

  async function runRecipe(folder, args, env) {
    const { code, stdout, stderr } = await windows.run([windows.cli, 'run', ...args, '--json'], folder, env)
    expect(stdout, stderr).toMatch(/^\{/)
    return { code, ...JSON.parse(stdout) }
  }

  /** Runs `body` in Windows Node, with `call` for the tools of a server, and gives back what it returns. */
  async function overMcp(files, body) {
    const folder = folderWith({
      ...files,
      'client.cjs': `
        const { readFileSync } = require('node:fs')
        const need = require('node:module').createRequire(${JSON.stringify(windowsPath(import.meta.filename))})
        const client = new (need('@modelcontextprotocol/sdk/client/index.js').Client)({ name: 'test', version: '1' })
        const { StdioClientTransport } = need('@modelcontextprotocol/sdk/client/stdio.js')
        const args = [${JSON.stringify(windows.cli)}, 'mcp']
        const call = async (name, input) => {
          const { structuredContent, content } = await client.callTool({ name, arguments: input })
          return { ...structuredContent, text: content[0].text }
        }
        const living = () => ${LIVING}
        client.connect(new StdioClientTransport({ command: process.execPath, args, env: process.env }))
          .then(async () => {${body}})
          .then((value) => console.log(JSON.stringify(value)))
          .finally(() => client.close())`,
    })
    const { stdout, stderr } = await windows.run(['client.cjs'], folder)
    expect(stdout, stderr).not.toBe('')
    return { folder, value: JSON.parse(stdout) }
  }

  test('a recipe answers a program, and the command exits when the program has', async () => {
    const folder = folderWith({ 'greeter.js': GREETER, 'greet.yaml': GREET })
    const result = await runRecipe(folder, ['greet.yaml'])
    expect(result, JSON.stringify(result)).toMatchObject({ code: 0, captures: { name: 'Zoë' }, exit_code: 0 })
    expect(got(folder)).toBe('Zoë')
  })

  test('a program starts on a machine so busy that a thread takes seconds to start', async () => {
    const folder = folderWith({ 'greeter.js': GREETER, 'greet.yaml': GREET, 'slow.cjs': SLOW_THREADS })
    const { stdout } = await windows.run(
      ['--require', './slow.cjs', windows.cli, 'run', 'greet.yaml', '--json'],
      folder,
    )
    expect(JSON.parse(stdout), stdout).toMatchObject({ status: 'completed', exit_code: 0 })
    expect([existsSync(join(folder, 'was-slow')), got(folder)]).toEqual([true, 'Zoë'])
  })

  test.each([
    ['save.cmd', [], ['a&echo>second.txt', 'two words', '"&echo>second.txt&"', 'a|b^c', 'C:\\dir\\', '']],
    ['node', ['save.cjs'], ['"two words"', 'a\\"b', 'C:\\my dir\\', '%PATH%', '']],
  ])('arguments reach %s as they were given', async (program, first, words) => {
    const folder = folderWith({
      'save.cjs': SAVE_ARGUMENTS,
      'save.cmd': '@node save.cjs %*\r\n',
      'save.yaml': {
        spawn: [program === 'node' ? program : `./${program}`, ...first, ...words],
        steps: [{ expect: { exit: 0 } }],
      },
    })
    expect(await runRecipe(folder, ['save.yaml'])).toMatchObject({ status: 'completed' })
    expect(existsSync(join(folder, 'second.txt'))).toBe(false)
    expect(JSON.parse(got(folder))).toEqual(words)
  })

  test('a line break, which cmd.exe cannot quote, is refused', async () => {
    const recipe = { spawn: ['./a.cmd', 'a\necho>second.txt'], steps: [{ expect: { exit: 0 } }] }
    const folder = folderWith({ 'a.cmd': '@rem\r\n', 'a.yaml': recipe })
    expect(await runRecipe(folder, ['a.yaml'])).toMatchObject({ message: expect.stringContaining('line breaks') })
  })

  test.each([true, false])('a secret is typed only while the console hides it (hidden: %s)', async (hidden) => {
    const folder = folderWith({
      'login.js': `fs.writeFileSync('got', await ask('Password: ', ${hidden}))`,
      'login.yaml': {
        params: { password: { secret: true } },
        spawn: ['node', 'login.js'],
        steps: [{ expect: 'Password:', send: '${{ password }}' }],
      },
    })
    const result = await runRecipe(folder, ['login.yaml', '--secret', 'password=PASS'], { PASS: 'hunter2!' })
    expect(result.status === 'completed', JSON.stringify(result)).toBe(hidden)
    expect(existsSync(join(folder, 'got')) && got(folder)).toBe(hidden && 'hunter2!')
    expect(JSON.stringify(result)).not.toContain('hunter2')
  })

  test('`npm-init` needs no sh', async () => {
    // This stands before Node on PATH, and gives it the handles that Wine leaves out.
    const folder = folderWith({ 'node.cmd': `@"${windows.node}" %* <CON >CON\r\n` })
    const WINEPATH = [windowsPath(folder), windows.node.replace(/\\node.exe$/, '')].join(';')
    // On a busy machine, npm takes longer to start under Wine than a step waits by default.
    const recipe = readFileSync(join(windows.project, 'node_modules/dsh-expect/recipes/npm-init.yaml'), 'utf8')
    writeFileSync(join(folder, 'patient.yaml'), `${recipe}\ntimeout: 2m\n`)
    const result = await runRecipe(folder, ['patient.yaml', 'name=demo', 'license=MIT'], { WINEPATH })
    expect(result, JSON.stringify(result)).toMatchObject({ status: 'completed' })
    expect(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))).toMatchObject({
      name: 'demo',
      license: 'MIT',
    })
  })

  test('a recipe that needs sh says so', async () => {
    const { message } = await runRecipe(folderWith({}), ['sh-run', 'commands=true'])
    expect(message).toContain('requires sh')
  })

  test('the tools run a recipe, and type into a program that it kept', async () => {
    const { folder, value } = await overMcp(
      { 'greeter.js': GREETER, 'open.yaml': { spawn: GREET.spawn, steps: [{ expect: 'Name:' }], finish: 'keep' } },
      `const { job_id } = await call('run_recipe', { recipe: './open.yaml' })
       return call('write_stdin', { job_id, chars: 'Ann\\n', yield_time_ms: 50_000 })`,
    )
    expect(value.text).toContain('Hello, Ann.')
    expect(got(folder)).toBe('Ann')
  })

  test('`answers` gives each question its own answer', async () => {
    const { folder, value } = await overMcp(
      {
        'form.js': `fs.writeFileSync('got', [await ask('Name: '), await ask('Delete all? [Y/n] '), await ask('Town: ')].join())`,
        'open.yaml': { spawn: ['node', 'form.js'], steps: [{ expect: 'Name:' }], finish: 'keep' },
      },
      `const { job_id } = await call('run_recipe', { recipe: './open.yaml' })
       const pairs = Object.entries({ Town: 'Graz', Delete: 'no', Name: 'Ann' })
       return call('write_stdin', { job_id, answers: pairs.map(([question, answer]) => ({ question, answer })) })`,
    )
    expect(value.exit_code, value.text).toBe(0)
    expect(got(folder)).toMatch(/^Ann,no?,Graz$/)
  })

  test('a terminal outlives the shell command that opened it', async () => {
    const folder = folderWith({
      ...FAMILY,
      'crash.js': 'process.kill(process.ppid)',
      'form.js': `fs.writeFileSync('got', [await ask('Name: '), await ask('Password: ', true), await ask('Town: ')].join())`,
    })
    const command = async (...args) => {
      const { code, stdout, stderr } = await windows.run([windows.cli, ...args], folder, { PASS: 'hunter2!' })
      return [code, stdout + stderr]
    }
    const has = (part) => expect.stringContaining(part)
    const answers = ['--answer', 'name=Zoë', '--secret', 'password=PASS']
    const asked = await command('exec', '--name', 'con', ...answers, '--', 'node', 'form.js')
    expect(asked).toEqual([3, has('`dsh-expect send con TEXT`')])
    expect(await command('exec', '--name', 'con', '--', 'node', 'form.js')).toEqual([2, has('still alive')])
    expect(await command('send', 'con', 'Graz', '--timeout', '50s')).toEqual([0, has('[exit code: 0]')])
    expect(got(folder)).toBe('Zoë,hunter2!,Graz')

    expect(await command('exec', '--name', 'con', '--', 'node', 'crash.js')).toEqual([1, has('has died')])
    await command('exec', '--name', 'con', '--wait-for', 'Ready', '--timeout', '50s', '--', 'node', 'parent.js')
    expect(await command('sessions')).toEqual([0, has('con (node parent.js)')])
    expect(await command('close', '--all')).toEqual([0, has('[status: exited]')])
    // The daemon goes on, as it would after any command of a shell.
    const living = await windows.run(['-p', `fs.${LIVING}.length`], folder)
    expect([living.stdout.trim(), await command('read', 'con')]).toEqual(['1', [2, has('no terminal')]])
  })

  test('an editor is a question', async () => {
    const { folder, value } = await overMcp(
      {
        'edit.yaml': { editor: true, spawn: ['node', 'edit.js'], steps: [{ expect: 'never printed' }] },
        got: 'grün\r\nred\r\n',
        'edit.js': `require('node:child_process').execSync(process.env.EDITOR + ' got', { stdio: 'ignore' })`,
      },
      `const { job_id, question } = await call('run_recipe', { recipe: './edit.yaml' })
       const answers = [{ question: 'edit', replace: [{ old: 'red\\n', new: '青\\n' }] }]
       return { question, last: await call('write_stdin', { job_id, answers }) }`,
    )
    expect(value).toMatchObject({ question: { kind: 'edit', content: 'grün\nred\n' }, last: { exit_code: 0 } })
    expect(got(folder)).toBe('grün\r\n青\r\n')
  })

  test('a recipe runs several programs at once', async () => {
    const greet = { ...GREET, steps: [{ expect: 'Name:', send: '${{ who }}' }, GREET.steps[1]] }
    const folder = folderWith({
      'greeter.js': GREETER,
      'all.yaml': {
        params: { names: { type: 'list' } },
        steps: [{ for_each: 'names', as: 'who', parallel: 2, run: greet }],
      },
    })
    const result = await runRecipe(folder, ['all.yaml', 'names=Ann', 'names=Bob'])
    expect(result).toMatchObject({ code: 0, captures: { name: ['Ann', 'Bob'] } })
  })

  test('closing a terminal spares a daemon, which ends with the agent', async () => {
    const { value } = await overMcp(
      { ...FAMILY, 'open.yaml': { spawn: ['node', 'parent.js'], steps: [{ expect: 'Ready:' }], finish: 'keep' } },
      `const { job_id } = await call('run_recipe', { recipe: './open.yaml' })
       const before = living().length
       await call('manage_session', { action: 'close', job_id })
       const after = living().length
       await client.close()
       return [before, after, living().length]`,
    )
    expect(value).toEqual([2, 1, 0])
  })
})
