import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { selectedRow } from '../../src/dialogue/selection.js'
import { converse } from '../support/converse.js'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'

const entryOf = ([question, value]) =>
  typeof value === 'string' ? { question, answer: value } : { question, ...value }

/** Answers a script to its end, and gives what it wrote to the file `out`. */
async function outputOf(script, pairs, options) {
  const { end, unused, report, cwd } = await converse(['bash', '-ec', script], pairs.map(entryOf), options)
  expect([end, unused], report).toEqual(['exit', []])
  return readFileSync(join(cwd, 'out'), 'utf8').trim()
}

test.runIf(needs('cfdisk', 'sfdisk'))('cfdisk partitions an image', async () => {
  const table = await outputOf('truncate -s 128M disk; cfdisk disk; sfdisk --dump disk >out', [
    ['label type', 'dos'],
    ['Disk', 'New'],
    ['Partition size', '32M'],
    ['Disk', 'primary'],
    ['Disk', 'Type'],
    ['partition type', 'Linux swap / Solaris'],
    ['Disk', 'Write'],
    ['write ... to disk', 'yes'],
    ['Disk', 'Quit'],
  ])
  expect(table).toMatch(/disk1 : start= +2048, size= +65536, type=82$/)
})

test.runIf(needs('cfdisk'))("a row of cfdisk is not confirmed, since Enter would press the row's button", async () => {
  const script = "truncate -s 64M disk; printf ',8M\\n,8M\\n' | sfdisk -q disk; cfdisk disk"
  const { refusal, report } = await converse(['sh', '-c', script], [{ question: 'Disk', answer: 'disk2' }])
  expect(refusal?.message, report).toMatch(/shows "disk2.*Enter would press/)
})

test.runIf(needs('clear'))(
  'a key that changed the screen counts as given, though the same question follows',
  async () => {
    const script = `for item in a b; do clear; echo "File $item"; read -sn1 -p 'Keep it? (y/n/q) ' key; echo $key >>out; done`
    const entries = ['no', 'yes'].map((answer) => ({ question: 'keep it', answer }))
    const { answered, cwd, report } = await converse(['bash', '-c', script], entries, { env: { TERM: 'xterm' } })
    expect([answered, readFileSync(join(cwd, 'out'), 'utf8')], report).toEqual([[entries[0]], 'n\n'])
  },
)

describe.runIf(needs('fzf'))('fzf', () => {
  test.each([
    ['a list that comes late', '(sleep 1; echo eu-west-2; echo eu-west) | fzf', 'eu-west', 'eu-west'],
    ['a long list', 'seq 50000 | fzf --header Numbers', '4711', '4711'],
    ['a list with no count', "printf '%s\\n' eu-west-2 eu-west | fzf --no-info --height 9", 'eu-west', 'eu-west'],
    ['a list with its count beside the prompt', 'seq 20 | sort -r | fzf --info inline --border', '1', '1'],
    ['several, in a box', 'seq 40 | fzf -m --height 10 --reverse --border', { check: ['3', '31'] }, '3\n31'],
  ])('picks from %s', async (_, command, answer, picked) => {
    expect(await outputOf(`${command} >out`, [['', answer]])).toBe(picked)
  })

  test('never takes a near match', async () => {
    const { refusal } = await converse(['sh', '-c', 'seq 1000 | fzf'], [{ question: '', answer: '00' }])
    expect(refusal.reason).toBe('no_option')
  })
})

test.runIf(needs('cookiecutter'))('cookiecutter fills in a template', async () => {
  const cwd = scratch()
  const folder = join(cwd, 'template', '{{cookiecutter.name}}')
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'note'), '{{cookiecutter.licence}} by {{cookiecutter.author}}')
  const variables = { name: 'app', licence: ['MIT', 'GPL v3 or later', 'GPL v3'], author: 'nobody' }
  writeFileSync(join(cwd, 'template', 'cookiecutter.json'), JSON.stringify(variables))
  const pairs = Object.entries({ author: '', licence: 'gpl v3', name: 'shop' })
  expect(await outputOf('cookiecutter template; cp shop/note out', pairs, { cwd })).toBe('GPL v3 by nobody')
})

test.runIf(needs('gpg', 'pinentry-curses'))('gpg makes a key whose passphrase went to pinentry-curses', async () => {
  const env = { GNUPGHOME: scratch() }
  writeFileSync(join(env.GNUPGHOME, 'gpg-agent.conf'), 'pinentry-program /usr/bin/pinentry-curses\ns2k-count 65536\n')
  const gpg = (program, ...args) => execFileSync(program, args, { env: { ...process.env, ...env }, stdio: 'pipe' })
  onTestFinished(() => gpg('gpgconf', '--kill', 'all'))
  const passphrase = { secret: 'short' }
  const pairs = [
    ['kind of key', 'ECC and ECC'],
    ['elliptic curve', 'Curve 25519'],
    ['valid for', '0'],
    ['Is this correct', 'yes'],
    ['Real name', 'Test Key'],
    ['Email', 'key@example.test'],
    ['Comment', ''],
    ['(O)kay', 'O'],
    ['enter the passphrase', passphrase],
    ['insecure passphrase', 'Take this one anyway'],
    ['re-enter', passphrase],
  ]
  const script = 'export GPG_TTY=$(tty); gpg --full-generate-key --expert; gpg -K >out'
  expect(await outputOf(script, pairs, { env })).toContain('Test Key <key@example.test>')
  const exported = (text) =>
    gpg('gpg', '--batch', '--pinentry-mode=loopback', `--passphrase=${text}`, '--export-secret-keys')
  expect(() => exported('wrong')).toThrow()
  expect(exported('short').length).toBeGreaterThan(0)
})

describe.runIf(needs('whiptail', 'dialog')).each(['whiptail', 'dialog'])('%s', (box) => {
  const items = 'a A on b B off c C off d D off e E'
  const sentence = 'The quick brown fox jumps over the lazy dog'

  test.each([
    [
      'a default and an answer wider than the field',
      `--inputbox Ask 9 30 ${'x'.repeat(40)}abc`,
      sentence,
      `${sentence} 0`,
    ],
    ['radio buttons', `--radiolist Ask 10 40 3 ${items} off`, 'd', 'd 0'],
    ['a tick out of view', `--separate-output --checklist Ask 10 40 3 ${items} on`, { check: ['b'] }, 'b\n 0'],
    ['a button beside a list', '--menu Ask 12 40 2 a A b B', 'Cancel', '1'],
    ['No as the default', '--defaultno --yesno Ask 8 40', 'yes', '0'],
    ['Cancel as the default', '--defaultno --menu Ask 12 40 2 a A b B', 'b', 'b 0'],
    ['a message', '--msgbox Ask 8 40', 'ok', '0'],
  ])('with %s', async (_, args, answer, stored) => {
    expect(await outputOf(`set +e; ${box} ${args} 2>out; echo " $?" >>out`, [['Ask', answer]])).toBe(stored)
  })

  test('in a locale without box characters', async () => {
    const script = `LC_ALL=C ${box} --menu Ask 12 40 2 a A b B 2>out`
    expect(await outputOf(script, [['Ask', 'b']])).toBe('b')
  })
})

test.runIf(needs('whiptail'))("a checklist's current row is not its title", async () => {
  const argv = ['whiptail', '--title', 'Setup', '--checklist', 'Ask', '12', '40', '2', 'a', 'A', 'off', 'b', 'B', 'off']
  expect(selectedRow((await converse(argv, [])).terminal)).toContain('[ ] a')
})
