import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { draftByHand } from '../engine/draft/with-tools.js'
import { createVueModules } from '../recipes/support/downloads.js'
import { serverFolder } from '../recipes/support/server.js'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { useTools } from '../tools/support.js'

const read = (...path) => readFileSync(join(...path), 'utf8')

function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text)
  }
  return folder
}

test.runIf(needs('fzf'))('fzf: the draft waits for the list, and picks by name', async () => {
  const tools = useTools()
  write(tools.folder, { fruit: 'apple\nbanana\ncherry pie\ncherry\n' })
  const cmd = '{ sleep 1; cat fruit; } | fzf > picked'
  const { defaults, replay, run, folder } = await draftByHand({ cmd }, [['banana', ['Up', 'Enter']]], tools)
  expect([read(folder, 'picked'), defaults]).toEqual(['banana\n', { choice: 'banana' }])
  const changed = () => write(scratch(), { fruit: 'apricot\ncherry pie\napple\ncherry\nbanana\n' })
  expect(read(await replay({}, changed()), 'picked')).toBe('banana\n')
  expect(read(await replay({ choice: 'cherry' }, changed()), 'picked')).toBe('cherry\n')
  expect(await run({ choice: 'plum' }, changed())).toMatchObject({ status: 'yielded', reason: 'no_option' })
})

test.runIf(needs('fzf'))('fzf: a typed search becomes the entry that it found', async () => {
  const cmd = 'printf "apple\\nbanana\\ncherry\\n" | fzf --prompt "Fruit> " > picked'
  const { defaults, replay } = await draftByHand({ cmd }, [['banana', 'chy\n']])
  expect(defaults).toEqual({ fruit: 'cherry' })
  expect(read(await replay({ fruit: 'banana' }), 'picked')).toBe('banana\n')
})

test.runIf(needs('cfdisk', 'sfdisk'))('cfdisk: the size is the one that was accepted', async () => {
  const withImage = (folder, megabytes) => {
    write(folder, { 'disk.img': '' })
    truncateSync(join(folder, 'disk.img'), megabytes * 2 ** 20)
    return folder
  }
  const tableIn = (cwd) => {
    const { label, partitions } = JSON.parse(execFileSync('sfdisk', ['-J', 'disk.img'], { cwd })).partitiontable
    return [label, ...partitions.map(({ size }) => size / 2048)]
  }
  const tools = useTools()
  withImage(tools.folder, 128)
  const clear = ['Backspace*8']
  const exchanges = [
    ['Select label type', ['Enter']],
    ['Free space', ['Enter']],
    ['Partition size', clear, 'lots\n'],
    ['Failed', clear, '64M\n'],
    ['disk.img1', ['Right', 'Right', 'Right', 'Enter']],
    ['Are you sure', 'yes\n'],
    ['altered', 'q'],
  ]
  const { defaults, replay, folder } = await draftByHand({ cmd: 'cfdisk disk.img' }, exchanges, tools)
  expect(tableIn(folder)).toEqual(['gpt', 64])
  expect(defaults).toMatchObject({ label_type: 'gpt', partition_size: '64M' })
  expect(tableIn(await replay({ partition_size: '32M' }, withImage(scratch(), 256)))).toEqual(['gpt', 32])
})

test.runIf(needs('dialog'))('dialog: a hidden field of a form is a secret', async () => {
  const cmd = 'dialog --mixedform Account 12 40 2 Name 1 1 "" 1 10 20 0 0 ${SECOND:-Word} 2 1 "" 2 10 20 0 1 2> out'
  const { yaml, params, replay, run } = await draftByHand({ cmd }, [['Account', 'kimberly', ['Down'], 'sandman7\n']])
  expect(yaml).not.toContain('sandman')
  expect(params).toMatchObject({ name: { default: 'kimberly' }, word: { secret: true } })
  expect(read(await replay({ word: 'other-one' }), 'out')).toBe('kimberly\nother-one\n')
  vi.stubEnv('SECOND', 'Town')
  expect(await run({ word: 'other-one' })).toMatchObject({ status: 'yielded' })
})

test.runIf(needs('cookiecutter'))('cookiecutter: a typed number becomes its label', async () => {
  const template = (folder, licenses) =>
    write(folder, {
      'template/cookiecutter.json': JSON.stringify({ project_name: 'demo', license: licenses, use_docker: 'n' }),
      'template/{{cookiecutter.project_name}}/about': '{{cookiecutter.license}} {{cookiecutter.use_docker}}',
    })
  const tools = useTools()
  vi.stubEnv('HOME', scratch())
  template(tools.folder, ['MIT', 'BSD-3', 'GPL-3.0'])
  const exchanges = [
    ['project_name', 'shop\n'],
    ['Choose from', '7\n', '2\n'],
    ['use_docker', 'y\n'],
  ]
  const { defaults, replay } = await draftByHand({ cmd: 'cookiecutter template' }, exchanges, tools)
  expect(defaults).toEqual({ project_name: 'shop', license: 'BSD-3', use_docker: 'y' })
  const changed = () => template(scratch(), ['Apache-2.0', 'GPL-3.0', 'MIT', 'BSD-3'])
  expect(read(await replay({}, changed()), 'shop/about')).toBe('BSD-3 y')
  const other = { project_name: 'blog', license: 'MIT', use_docker: 'no' }
  expect(read(await replay(other, changed()), 'blog/about')).toBe('MIT no')
})

test.runIf(needs('gpg', 'gpgconf', 'pinentry-curses'))(
  'gpg with pinentry-curses: the passphrase is a secret',
  async () => {
    const homeIn = (folder) => {
      const home = join(folder, 'home')
      mkdirSync(home, { mode: 0o700 })
      const pinentry = execFileSync('which', ['pinentry-curses'], { encoding: 'utf8' })
      write(folder, { 'home/gpg-agent.conf': `pinentry-program ${pinentry}s2k-count 65536\n`, note: 'hello' })
      onTestFinished(() => void execFileSync('gpgconf', ['--homedir', home, '--kill', 'gpg-agent']))
      return folder
    }
    const decrypt = (cwd, passphrase) => {
      const flags = ['--homedir', 'home', '--batch', '--no-symkey-cache', '--pinentry-mode', 'loopback']
      return execFileSync('gpg', [...flags, '--passphrase', passphrase, '-d', 'note.gpg'], {
        cwd,
        stdio: 'pipe',
      }).toString()
    }
    const tools = useTools()
    homeIn(tools.folder)
    const first = 'first-horse-71'
    const cmd = 'GPG_TTY=$(tty) gpg --homedir home --symmetric note'
    const exchanges = [
      ['Passphrase', `${first}\n`],
      ['Passphrase', `${first}\n`],
    ]
    const { yaml, params, replay, folder } = await draftByHand({ cmd }, exchanges, tools)
    expect(decrypt(folder, first)).toBe('hello')
    expect(yaml).not.toContain(first)
    expect(params).toEqual({ passphrase: expect.objectContaining({ secret: true }) })
    const again = await replay({ passphrase: 'second-mule-42' }, homeIn(scratch()))
    expect(decrypt(again, 'second-mule-42')).toBe('hello')
    expect(() => decrypt(again, first)).toThrow()
  },
)

describe.runIf(needs('mariadb-secure-installation', 'mariadb-install-db'))('mariadb-secure-installation', () => {
  const server = serverFolder()
  const socket = `--socket=${join(server.folder, 'socket')}`
  const ask = (password, sql) =>
    server.run(['mariadb', '--no-defaults', socket, '-uroot', `--password=${password}`, '-Nse', sql])

  test('a question that an answer skips does not stop the draft', async () => {
    const common = ['--no-defaults', `--datadir=${join(server.folder, 'data')}`, '--innodb-log-file-size=4M']
    server.run(['mariadb-install-db', ...common, '--auth-root-authentication-method=normal'])
    await server.start(['mariadbd', ...common, socket, '--skip-networking'], /ready for connections/)
    const exchanges = [
      ['Enter current password', '\n'],
      ['unix_socket authentication', 'n\n'],
      ['root password?', 'y\n'],
      ['New password', 'first-horse-71\n'],
      ['Re-enter', 'first-horse-71\n'],
      ['anonymous users?', 'y\n'],
      ['remotely?', 'y\n'],
      ['access to it?', 'n\n'],
      ['tables now?', 'y\n'],
    ]
    const { yaml, replay } = await draftByHand(
      { cmd: `mariadb-secure-installation --defaults-file=/dev/null ${socket}` },
      exchanges,
    )
    expect(yaml).not.toContain('horse')
    ask('first-horse-71', "set password = ''")
    await replay({ new_password: 'never-asked-for', set_root_password: 'no' })
    expect(ask('', "show databases like 'test'")).toBe('test')
    await replay({ new_password: 'second-mule-42', remove_test_database: 'yes' })
    expect(ask('second-mule-42', "show databases like 'test'")).toBe('')
  })
})

test('create-vue: features are ticked by name, and the questions that they bring may be missing', async () => {
  const exchanges = [
    ['Project name', 'shop\n'],
    ['TypeScript', ['Enter']],
    ['Select features', ['Down', 'Space', 'Down', 'Down', 'Down', 'Space', 'Enter']],
    ['End-to-End testing framework', ['Down', 'Enter']],
    ['experimental', ['Enter']],
    ['Skip all example', ['Enter']],
  ]
  const { replay, folder } = await draftByHand(
    { cmd: `node ${join(createVueModules(), '.bin', 'create-vue')}` },
    exchanges,
  )
  const usedIn = (...path) => {
    const { dependencies, devDependencies } = JSON.parse(read(...path, 'package.json'))
    return ['vue-router', 'pinia', 'cypress', 'typescript'].filter(
      (name) => name in { ...dependencies, ...devDependencies },
    )
  }
  expect(usedIn(folder, 'shop')).toEqual(['vue-router', 'cypress', 'typescript'])
  expect(usedIn(await replay({}), 'shop')).toEqual(usedIn(folder, 'shop'))
  const other = await replay({ project_name: 'blog', features: ['Pinia'], use_typescript: 'no' })
  expect(usedIn(other, 'blog')).toEqual(['pinia'])
  expect(existsSync(join(other, 'shop'))).toBe(false)
})
