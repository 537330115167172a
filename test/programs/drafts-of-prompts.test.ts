import { execFileSync } from 'node:child_process'
import { X509Certificate } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { useByHand } from '../engine/draft/by-hand.js'
import { runDraft } from '../engine/draft/run-draft.js'
import { needs } from '../support/programs.js'

const DOWN = '\x1b[B'
const read = (cwd, name) => readFileSync(join(cwd, name), 'utf8')

async function replayed(yaml, given) {
  const result = await runDraft(yaml, given)
  expect(result, yaml).toMatchObject({ status: 'completed' })
  return result
}

describe.each(['agent', 'person'])('what the %s typed replays unedited in another folder', (typist) => {
  test.runIf(needs('ssh-keygen'))('ssh-keygen', async () => {
    const passphrase = 'tr0ub4dor horse'
    const { yaml, journal } = await useByHand(
      ['ssh-keygen', '-t', 'ed25519'],
      [
        ['save the key', './key\n'],
        ['Enter passphrase', `${passphrase}\n`],
        ['again', `${passphrase}\n`],
      ],
      { typist },
    )
    expect(yaml + JSON.stringify(journal.history())).not.toMatch(/tr0ub|horse/)
    expect(parse(yaml).params).toEqual({
      file: { description: 'Enter file in which to save the key', default: './key' },
      passphrase: { description: expect.stringContaining('Enter passphrase'), secret: true },
    })
    const { cwd } = await replayed(yaml, { passphrase })
    const open = (guess) => execFileSync('ssh-keygen', ['-y', '-f', 'key', '-P', guess], { cwd, stdio: 'pipe' })
    expect(open(passphrase).toString()).toMatch(/^ssh-ed25519 /)
    expect(() => open('')).toThrow()
  })

  test('npm init', async () => {
    const answers = [
      ['package name:', 'learned\n'],
      ['version:', '1.10.0\n'],
      ['description:', 'no: #1 ${{ x }}\n'],
      ['entry point:', '\n'],
      ['test command:', 'true\n'],
      ['git repository:', '\n'],
      ['keywords:', '007\n'],
      ['author:', 'null\n'],
      ['license:', 'MIT\n'],
      // Later releases of npm ask for the module type first.
      ...(Number.parseInt(execFileSync('npm', ['--version']), 10) >= 11 ? [['type:', '\n']] : []),
      ['Is this OK?', 'yes\n'],
    ]
    const byHand = await useByHand(['npm', 'init'], answers, { typist })
    expect(byHand.yaml).not.toContain(basename(byHand.cwd).toLowerCase())
    const { cwd } = await replayed(byHand.yaml)
    expect(read(cwd, 'package.json')).toBe(read(byHand.cwd, 'package.json'))
    expect(JSON.parse(read(cwd, 'package.json'))).toMatchObject({ description: 'no: #1 ${{ x }}', keywords: ['007'] })
  })

  test.runIf(needs('openssl'))('openssl req', async () => {
    const argv = 'openssl req -x509 -newkey ed25519 -keyout key.pem -out cert.pem'.split(' ')
    const answers = [
      ['Enter PEM pass phrase', 'open sesame\n'],
      ['Verifying', 'open sesame\n'],
      ['Country Name', 'NO\n'],
      ['State or Province', 'Troms\n'],
      ['Locality Name', '\n'],
      ['Organization Name', 'Name & Co\n'],
      ['Organizational Unit', '.\n'],
      ['Common Name', 'example.test\n'],
      ['Email Address', '\n'],
    ]
    const byHand = await useByHand(argv, answers, { typist })
    expect(byHand.yaml).not.toContain('sesame')
    const subjectIn = ({ cwd }) => new X509Certificate(read(cwd, 'cert.pem')).subject
    const again = await replayed(byHand.yaml, { pem_pass_phrase: 'open sesame' })
    expect(subjectIn(again)).toBe(subjectIn(byHand))
    expect(subjectIn(again)).toBe('C=NO\nST=Troms\nO=Name & Co\nCN=example.test')
    execFileSync('openssl', ['pkey', '-in', 'key.pem', '-passin', 'pass:open sesame'], { cwd: again.cwd })
    const other = await replayed(byHand.yaml, { pem_pass_phrase: 'another', common_name: 'other.test' })
    expect(subjectIn(other)).toContain('CN=other.test')
  })

  test.runIf(needs('sqlite3'))('sqlite3', async () => {
    const commands = ['create table t(a, b);', 'insert into t', "values (1, 'x: y');", 'select a + 41 from t;']
    const exchanges = [...commands, '.quit'].map((command) => ['>', `${command}\n`])
    const byHand = await useByHand(['sqlite3', 'notes.db'], exchanges, { typist })
    expect(parse(byHand.yaml).params).toEqual({ commands: { type: 'list', default: commands } })
    const { cwd, captures } = await replayed(byHand.yaml)
    const dump = (folder) => execFileSync('sqlite3', ['notes.db', '.dump'], { cwd: folder, encoding: 'utf8' })
    expect(dump(cwd)).toBe(dump(byHand.cwd))
    expect(dump(cwd)).toContain("VALUES(1,'x: y')")
    expect(captures.results).toEqual(['', '', '', '42'])
  })

  test.runIf(needs('whiptail'))('whiptail menus, a text box and a password box', async () => {
    const script = [
      'whiptail --title "Order $$" --menu "Choose a flavour:" 15 40 4 a Vanilla b Lemon c Mango d Plum',
      'whiptail --inputbox "Name on the cup?" 8 40',
      'whiptail --passwordbox "Your word, please" 8 40',
      'whiptail --menu "Choose a size:" 15 40 2 s Small l Large',
    ].map((dialog) => `${dialog} 2>>order; echo >>order`)
    const exchanges = [
      ['Choose a flavour', DOWN + DOWN],
      ['Mango', '\n', 'selection'],
      ['Name on the cup', 'Kim\n'],
      ['Your word', 'swordfish\n'],
      ['Choose a size', { kind: 'keys', keys: ['Down', 'Enter'] }],
    ]
    const byHand = await useByHand(['sh', '-c', script.join('; ')], exchanges, { typist })
    expect(parse(byHand.yaml).params).toMatchObject({
      flavour: { default: expect.stringContaining('Mango') },
      name: { default: 'Kim' },
      word: { secret: true },
      size: { default: expect.stringContaining('Large') },
    })
    expect(byHand.yaml).not.toContain('swordfish')
    const { cwd } = await replayed(byHand.yaml, { word: 'swordfish' })
    expect(read(cwd, 'order')).toBe(read(byHand.cwd, 'order'))
    expect(read(cwd, 'order')).toBe('c\nKim\nswordfish\nl\n')
  })
})
