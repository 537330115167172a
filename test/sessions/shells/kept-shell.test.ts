import { mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { KeptShell } from '../../../src/sessions/shells/kept-shell.js'
import { loginPreamble } from '../../../src/sessions/shells/login.js'
import { scratch } from '../../support/scratch.js'
import { keep, SHELLS } from './support.js'

const ok = (output) => ({ code: 0, output })

test('a shell of an unknown dialect is refused', () => {
  expect(() => new KeptShell({ name: 'fish', dialect: 'other', path: '/bin/fish' })).toThrow('fish cannot be kept')
})

describe.each(SHELLS)('$name', (shell) => {
  const say = (posix, powershell) => (shell.dialect === 'powershell' ? powershell : posix)

  test.each([true, false])('directory, variables and functions persist, with tty: %s', async (tty) => {
    const { run, home } = keep(shell, { tty })
    mkdirSync(join(home, 'sub'))
    const define = say('cd sub; x=42; f() { echo "f$1"; }', 'cd sub; $x = 42; function f($a) { "f$a" }')
    expect(await run(define)).toEqual(ok(''))
    expect(await run('echo "$x"; f 1; /bin/pwd')).toEqual(ok(`42\nf1\n${realpathSync(home)}/sub\n`))
    expect(await run(`/bin/sh -c 'echo bad >&2; exit 7'`)).toEqual({ code: 7, output: 'bad\n' })
    expect(await run(say('echo $?', '$LASTEXITCODE'))).toEqual(ok('7\n'))
    // PowerShell itself ends an open line on a terminal.
    expect(await run('/usr/bin/printf open')).toEqual(ok(say('open', tty ? 'open\n' : 'open')))
    expect(await run(`/usr/bin/printf '\\rab\\n'`)).toEqual(ok('ab\n'))
    expect(await run('# nothing')).toEqual(ok(''))
    expect(await run('')).toEqual(ok(''))
  })

  test('lines, tabs, quotes and control characters arrive as written', async () => {
    const { run, home } = keep(shell)
    const text = 'a\tb !! $x `y` \\n \\c %s "é漢🙂" \x03\x04\x15\x7f\n\n\tend'
    const write = say(`cat > file <<'END'\n${text}\nEND`, `Set-Content file @'\n${text}\n'@`)
    expect(await run(`${write}\necho done # comment`)).toEqual(ok('done\n'))
    expect(readFileSync(join(home, 'file'), 'utf8')).toBe(`${text}\n`)
  })

  test('a very long command arrives whole', async () => {
    const { run, home } = keep(shell)
    const text = '0123456789'.repeat(20_000)
    expect(await run(`echo '${text}' > file`)).toEqual(ok(''))
    expect(readFileSync(join(home, 'file'), 'utf8')).toBe(`${text}\n`)
  })

  test('a command past the input limit is refused, and the shell goes on', async () => {
    const { kept, run } = keep(shell)
    expect(() => kept.run('x'.repeat(5e6))).toThrow(/too long/)
    expect(await run('echo next')).toEqual(ok('next\n'))
  })

  test.each(["echo 'open", 'echo "open', 'if (', 'echo a |', 'no-such-program'])('%s fails, alone', async (command) => {
    const { run } = keep(shell)
    const { code, output } = await run(command)
    expect(code).toBeGreaterThan(0)
    expect(output).toMatch(/\w/)
    expect(output).not.toContain('__dx')
    expect(await run('echo next')).toEqual(ok('next\n'))
  })

  test('a changed prompt is kept and never shown', async () => {
    const { run } = keep(shell)
    const change = say(
      `PS1='mine> '; PS2='more> '; PROMPT_COMMAND='echo hook'; precmd() { echo hook; }; preexec() { echo hook; }`,
      `function prompt { 'mine> ' }`,
    )
    expect(await run(change)).toEqual(ok(''))
    expect(await run(say('echo "[$PS1]"', '"[$(& $function:prompt)]"'))).toEqual(ok('[mine> ]\n'))
  })

  test.each([0, 3])('exit %i ends the shell with that code', async (code) => {
    const { kept, run } = keep(shell)
    expect(await run(`echo last; exit ${code}`)).toEqual({ code, output: 'last\n' })
    expect(kept.state).toBe('ended')
    expect(() => kept.run('echo')).toThrow('This shell has ended')
  })

  test('a command can ask, and what it leaves unread is not run', async () => {
    const { kept, run, shows, type, home } = keep(shell)
    const asked = run(`/bin/sh -c 'printf "Name: "; read name; echo "hello $name"'`)
    await shows('Name:')
    expect(kept.state).toBe('running')
    expect(() => kept.run('echo')).toThrow('still running a command')
    await type('Ada\n')
    expect(await asked).toEqual(ok('Name: Ada\nhello Ada\n'))

    const deaf = run(`/bin/sh -c 'echo deaf; until [ -e go ]; do sleep 0.05; done'`)
    await shows('deaf')
    await type('touch stray\nhalf')
    await shows('half')
    writeFileSync(join(home, 'go'), '')
    await deaf
    expect(await run('echo next')).toEqual(ok('next\n'))
    expect(readdirSync(home)).not.toContain('stray')
  })

  test("the shell's own way of asking works", async () => {
    const { run, shows, type } = keep(shell)
    const asked = run(say('printf "Name: "; read name; echo "hello $name"', '$name = Read-Host Name; "hello $name"'))
    await shows('Name:')
    await type('Ada\n')
    expect(await asked).toEqual(ok('Name: Ada\nhello Ada\n'))
  })

  test('a line typed at the idle shell runs as a command', async () => {
    const { kept, run, shows, type } = keep(shell)
    await run('')
    await type(say('x=5; echo "is $x"\n', '$x = 5; "is $x"\n'))
    await shows('is 5')
    await vi.waitUntil(() => kept.state === 'idle', { timeout: 50_000 })
    await type('half a line')
    expect(await run('echo "still $x"')).toEqual(ok('is 5\nstill 5\n'))
  })

  test('workdir moves the shell, and a missing one runs nothing', async () => {
    const { run } = keep(shell)
    const workdir = join(realpathSync(scratch()), "it's $a [b]")
    mkdirSync(workdir)
    expect(await run('/bin/pwd', { workdir })).toEqual(ok(`${workdir}\n`))
    expect((await run('echo a\necho b > file', { workdir: join(workdir, 'absent') })).code).toBeGreaterThan(0)
    expect(readdirSync(workdir)).toEqual([])
  })
})

describe.each(SHELLS.filter(({ dialect }) => dialect !== 'powershell'))('$name, as a POSIX shell', (shell) => {
  test('on pipes too, what a command leaves unread is not run', async () => {
    const { run, shows, type, home } = keep(shell, { tty: false })
    const deaf = run(`/bin/sh -c 'echo deaf; until [ -e go ]; do sleep 0.05; done'`)
    await shows('deaf')
    await type('touch stray\n')
    writeFileSync(join(home, 'go'), '')
    await deaf
    expect(await run('echo next')).toEqual(ok('next\n'))
    expect(readdirSync(home)).not.toContain('stray')
  })

  test('under set -e a failure stops the command and ends the shell, and a tested failure does neither', async () => {
    const { kept, run } = keep(shell)
    expect(await run('set -eu')).toEqual(ok(''))
    expect(await run('false && echo never')).toEqual({ code: 1, output: '' })
    expect(await run('echo before\n(exit 4)\necho after')).toEqual({ code: 4, output: 'before\n' })
    expect(kept.state).toBe('ended')
  })

  test.each([
    'PATH=/nowhere',
    'IFS=0123456789',
    'exec </dev/null 8</dev/null 9>/dev/null',
    'set -a',
    'alias read=false printf=false eval=false',
    'read() { :; }; printf() { :; }',
    'stty raw -echo',
    "printf '\\033[?1049h'",
    'trap "" INT',
    'set -u; echo $unset',
    'break',
  ])('the shell works after %s', async (command) => {
    const { run } = keep(shell)
    await run(command)
    expect(await run('echo next; (exit 12)')).toEqual({ code: 12, output: 'next\n' })
  })

  test('a redirection with exec lasts for its command, unless it is of a descriptor that is free', async () => {
    const { run, home } = keep(shell)
    expect(await run('exec >out 3>kept; echo one')).toEqual(ok(''))
    expect(await run('echo two; echo three >&3')).toEqual(ok('two\n'))
    expect(['out', 'kept'].map((name) => readFileSync(join(home, name), 'utf8'))).toEqual(['one\n', 'three\n'])
  })

  test('set -x traces only the command', async () => {
    const { run } = keep(shell)
    await run('set -x')
    expect((await run('echo next')).output).toMatch(/^\+.* echo next\nnext\n$/)
  })

  test('a background job goes on, and wait waits for it alone', async () => {
    const { run } = keep(shell)
    await run('(until [ -e go ]; do sleep 0.05; done; echo late) &')
    expect((await run('touch go; wait')).output).toContain('late\n')
  })

  test('a login shell has what the profile exports, and no history is written', async () => {
    const home = scratch()
    const profile = shell.dialect === 'zsh' ? '.zprofile' : '.profile'
    writeFileSync(join(home, profile), 'export FROM=profile\n')
    const { run } = keep(shell, { home, login: true })
    expect((await run('echo "[$FROM]"; exit')).output).toContain('[profile]\n')
    expect(readdirSync(home)).toEqual([profile])
  })
})

describe.each(SHELLS.filter(({ dialect }) => dialect === 'powershell'))('$name, as PowerShell', (shell) => {
  test('what login fixes or withholds is so before the first command', async () => {
    const login = { env: {}, fixed: { PAGER: "c'at" }, withheld: ['*UPDATE*'] }
    const { run } = keep(shell, { preamble: loginPreamble(shell, login) })
    expect(await run('"$env:PAGER|$env:POWERSHELL_UPDATECHECK|$env:LANG"')).toEqual(ok("c'at||C.UTF-8\n"))
  })

  test('a failed cmdlet is 1 whatever a program returned earlier, and a terminating error stops the rest', async () => {
    const { run } = keep(shell)
    await run(`/bin/sh -c 'exit 7'`)
    expect((await run('Get-Item absent')).code).toBe(1)
    const stopped = await run(
      `$ErrorActionPreference = 'Stop'; Set-StrictMode -Version Latest; Get-Item absent; 'after'`,
    )
    expect(stopped).toEqual({ code: 1, output: expect.not.stringMatching(/^after$/m) })
    expect(await run(`throw 'mine'`)).toEqual({ code: 1, output: expect.stringContaining('mine') })
    expect(await run(`'early'; return; 'late'`)).toEqual(ok('early\n'))
  })

  test('a table is complete when its command ends', async () => {
    const { run } = keep(shell)
    expect((await run('[pscustomobject]@{ Name = "cell" }')).output).toMatch(/Name\n-+\ncell\n/)
  })
})
