import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { parse } from 'yaml'
import { draftByHand } from '../engine/draft/with-tools.js'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { useTools } from '../tools/support.js'

const out = (folder) => readFileSync(join(folder, 'out'), 'utf8').trim()
const draftOf = (cmd, exchanges, tools) => draftByHand({ cmd }, exchanges, tools)

describe.runIf(needs('bash'))('a draft', () => {
  test.each([
    ['with a complaint', 'echo "That is not a number."', ['http\n', 'www\n']],
    ['without a word', ':', ['http\n']],
  ])('drops the answers that were refused %s', async (_, complaint, refused) => {
    const cmd = `while read -p "Port: " a; [[ ! $a =~ ^[0-9]+$ ]]; do ${complaint}; done; echo $a > out`
    const { defaults, replay } = await draftOf(cmd, [['Port', ...refused, '8080\n']])
    expect(defaults).toEqual({ port: '8080' })
    expect(out(await replay({ port: '9000' }))).toBe('9000')
  })

  test('drops a password and its confirmation when they differed', async () => {
    const ask = 'read -sp "Password: " a; echo; read -sp "Again: " b; echo'
    const cmd = `while ${ask}; [ $a != $b ]; do echo "They do not match."; done; echo $a > out`
    const typed = ['first-try\n', 'first-typo\n', 'second-try\n', 'second-try\n']
    const { params, replay } = await draftOf(cmd, [['Password', ...typed]])
    expect(Object.keys(params)).toEqual(['password'])
    expect(out(await replay({ password: 'another-one' }))).toBe('another-one')
  })

  test.each([
    ['', 'in silence'],
    ['echo "Added $a, not checked.";', 'with a word'],
  ])('keeps every answer of a question that takes many %s%s', async (reply) => {
    const cmd = `while read -p "Item: " a; [ "$a" ]; do ${reply} echo -n "$a " >> out; done`
    const { replay } = await draftOf(cmd, [['Item', 'tea\n', 'milk\n', '\n']])
    expect(out(await replay({}))).toBe('tea milk')
  })

  test('pauses when its own answer is refused', async () => {
    const cmd = 'read -p "Host: " h; until read -p "Port: " a; [ $a != 0 ]; do :; done; read -p "User: " u'
    const { run } = await draftOf(cmd, [['Host', 'db\n', '80\n', 'kim\n']])
    expect(await run({ port: '0' })).toMatchObject({ status: 'yielded' })
  })

  test.each([
    ['at once', ''],
    ['slowly', 'sleep 0.8;'],
  ])('gives lines that were typed ahead to the prompts that took them %s', async (_, work) => {
    const cmd = `read -p "Name: " a; ${work} read -p "Town: " b; read -p "Pet [cat]: " c; echo "$a $b $c" > out`
    const { defaults, replay } = await draftOf(cmd, [['Name', 'Kim\nOslo\ndog\n']])
    expect(defaults).toEqual({ name: 'Kim', town: 'Oslo', pet: 'dog' })
    expect(out(await replay({ town: 'Rome' }))).toBe('Kim Rome dog')
  })

  test('goes on when an answer skips a question, in the middle or at the end', async () => {
    const cmd = `read -p "Proxy? [y/n] " p; [ $p = y ] && read -p "Proxy name: " a; read -p "Name: " n
      [ $p = y ] && read -p "Port: " b; echo "$n $a $b" > out`
    const { replay } = await draftOf(cmd, [['Proxy', 'y\n', 'squid\n', 'Kim\n', '3128\n']])
    expect(out(await replay({}))).toBe('Kim squid 3128')
    expect(out(await replay({ proxy: 'no' }))).toBe('Kim')
  })

  test('gives no answer to a new question that contains a known one', async () => {
    const cmd = 'read -p "Mode: " m; [ $m = old ] && read -p "Name to delete: " d; read -p "Name [x]: " n'
    const { run } = await draftOf(cmd, [['Mode', 'new\n', 'Kim\n']])
    expect(await run({ mode: 'old' })).toMatchObject({ status: 'yielded', prompt: 'Name to delete: ' })
  })

  test('gives each of several questions in the same words its own answer', async () => {
    const withFiles = (folder, ...names) => {
      for (const name of names) writeFileSync(join(folder, name), 'x')
      return folder
    }
    const tools = useTools()
    withFiles(tools.folder, 'a.log', 'b.log', 'c.log', 'd.log')
    const { defaults, replay, run } = await draftOf('rm -i *.log', [['a.log', 'y\n', 'y\n', 'n\n', 'y\n']], tools)
    expect(defaults).toEqual({ remove_a_log: 'y', remove_b_log: 'y', remove_c_log: 'n', remove_d_log: 'y' })
    expect(readdirSync(await replay({}, withFiles(scratch(), 'a.log', 'c.log', 'd.log')))).toEqual(['c.log'])
    expect(await run({}, withFiles(scratch(), 'c.log'))).toMatchObject({ status: 'yielded' })
  })

  test('finds the question above a prompt that only shows its default', async () => {
    const ask = (question, name) => `echo "${question}"; read -p "  [Unknown]: " ${name}`
    const cmd = `${ask('What is your town?', 'a')}; ${ask('Which code, in letters only?', 'b')}; echo $a $b > out`
    const { defaults, replay } = await draftOf(cmd, [['town', 'Oslo\n', 'NO\n']])
    expect(Object.values(defaults)).toEqual(['Oslo', 'NO'])
    expect(out(await replay({ town: 'Bergen' }))).toBe('Bergen NO')
  })

  test('of a number at a command prompt pauses when its row has changed', async () => {
    const cmd = 'echo " 1:  new   $A"; echo " 2:  new   $B"; while read -p "Update>> " a; [ "$a" ]; do :; done'
    const tools = useTools()
    vi.stubEnv('B', 'notes')
    const { run, replay } = await draftOf(cmd, [['Update', '2\n', '\n']], tools)
    await replay({})
    vi.stubEnv('B', 'secrets')
    expect(await run({})).toMatchObject({ status: 'yielded' })
  })

  test('has a name and a description', async () => {
    const tools = useTools()
    writeFileSync(join(tools.folder, 'set-up.sh'), 'read -p "Host name: " a; read -p "Port: " b')
    const { yaml } = await draftOf('bash set-up.sh', [['Host', 'db\n', '80\n']], tools)
    expect(parse(yaml)).toMatchObject({
      name: 'set-up',
      description: 'Run bash set-up.sh, and answer its questions: host name, port.',
    })
  })

  test.each([
    ['the bundled pack knows', '--More--'],
    ['only this program has', 'Hit a key for more'],
  ])('turns as many pages as there are, at a prompt that %s', async (_, prompt) => {
    const cmd = `read -p "Pages: " n; for i in $(seq $n); do echo page $i; read -sn1 -p "${prompt}" k; echo; done
      read -p "Name: " a; echo "$a" > out`
    const { params, replay } = await draftOf(cmd, [['Pages', '2\n', ' ', ' ', 'Kim\n']])
    expect(Object.keys(params)).toEqual(['pages', 'name'])
    for (const pages of ['0', '5']) expect(out(await replay({ pages }))).toBe('Kim')
  })

  test('of a menu whose look is unknown pauses when the menu has changed', async () => {
    const menu = `items=($ITEMS); at=0; echo "Pick one:"
      while :; do
        for i in 0 1 2; do [ $i = $at ] && echo "\${items[i]} is it" || echo "\${items[i]}      "; done
        read -sn1 key; [ "$key" ] || break; read -sn2 key; at=$((at + 1)); printf '\\033[3A'
      done; echo \${items[at]} > out`
    const tools = useTools()
    vi.stubEnv('ITEMS', 'ash elm oak')
    const { run, replay, folder } = await draftOf(menu, [['Pick', ['Down', 'Enter']]], tools)
    expect([out(folder), out(await replay({}))]).toEqual(['elm', 'elm'])
    vi.stubEnv('ITEMS', 'ash fir elm')
    expect(await run({})).toMatchObject({ status: 'yielded' })
  })

  test('of a number from a list that was not read as a menu pauses when the list has changed', async () => {
    const cmd = 'cat list; printf "Mind that:\\n it is final,\\n and takes long.\\n"; read -p "Disk: " a; echo $a > out'
    const listed = (folder, list) => {
      writeFileSync(join(folder, 'list'), list)
      return folder
    }
    const tools = useTools()
    listed(tools.folder, '1. sda\n2. sdb\n')
    const { run, replay } = await draftOf(cmd, [['Disk', '2\n']], tools)
    expect(out(await replay({}, listed(scratch(), '1. sda\n2. sdb\n3. sdc\n')))).toBe('2')
    expect(await run({}, listed(scratch(), '1. sdb\n2. sdb2\n'))).toMatchObject({ status: 'yielded' })
  })
})

test.runIf(needs('python3'))('pasted code is no secret, whatever it mentions', async () => {
  const code = 'def check(password):\n    token = len(password)\n    return token * 7\n'
  const exchanges = [['>>>', { paste: code }, '\n', "print(check('abcdef'), file=open('out', 'w'))\n", 'exit()\n']]
  const { yaml, replay } = await draftOf('python3 -q', exchanges)
  expect(yaml).not.toContain('secret')
  expect(out(await replay({}))).toBe('42')
})
