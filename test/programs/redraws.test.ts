import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { atPrompt, capturesOf, drive } from '../pitfalls/support.js'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { useTools } from '../tools/support.js'
import { wizardFile } from './wizards/index.js'

const script = (library) => [process.execPath, wizardFile('redraws.mjs'), library]
// Debian's own Python is the one that sees python3-prompt-toolkit.
const python = (source) => ['/usr/bin/python3', '-c', source]

/** As behind ssh: the program has a terminal of its own, and ours only sees a relay that always listens. */
function behindRelay(argv, cwd) {
  writeFileSync(
    join(cwd, 'relayed.sh'),
    `stty rows 24 cols 80; exec ${argv.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(' ')}`,
  )
  return ['socat', '-,rawer', 'EXEC:sh relayed.sh,pty,setsid,ctty,stderr']
}

const PLACES = [['here', (argv) => argv], ...(needs('socat') ? [['behind a relay', behindRelay]] : [])]

const WIZARDS = {
  inquirer: script('inquirer'),
  clack: script('clack'),
  prompts: script('prompts'),
  // Ink draws nothing but its last frame when it finds itself under CI.
  ink: ['env', '-u', 'CI', ...script('ink')],
  prompt_toolkit: python(`
from prompt_toolkit import prompt
from prompt_toolkit.shortcuts import confirm
yes = lambda question: 'yes' if confirm(question) else 'no'
got = [prompt('Project name: ', rprompt='1/5'), yes('Install docs?'), yes('Delete the old database?')]
got += [prompt('Token: ', is_password=True), prompt('Owner: ', bottom_toolbar='Owner of the project')]
open('got', 'w').write(','.join(got))`),
  bash: [
    'bash',
    '-c',
    `read -ep 'Project name: ' a; read -n1 -p 'Install docs? ' b; echo; read -sn1 -p 'Delete the old database? ' c; echo
read -sp 'Token: ' d; echo; read -ep 'Owner: ' e; echo "Project name: $a"; printf %s "$a,\${b/y/yes},\${c/n/no},$d,$e" >got`,
  ],
}

describe.each(PLACES)('%s', (_, place) => {
  const run = (argv, steps, { cwd = scratch(), ...options } = {}) =>
    capturesOf(place(argv, cwd), steps, { cwd, ...options })
  const session = (expect, ...commands) => [
    { expect },
    ...commands.flatMap((send) => [{ send }, { expect, capture: 'replies', append: true }]),
  ]

  test.each(Object.keys(WIZARDS))('each question of %s gets its own answer, once', async (library) => {
    const table = {
      'Project name': 'shop',
      'Install docs': 'y',
      'Delete the old': 'n',
      Token: '${{ token }}',
      Owner: 'Ada',
    }
    const handlers = Object.entries(table).map(([expect, send]) => ({ expect, send, max: 1 }))
    const cwd = scratch()
    await run(WIZARDS[library], [{ expect: { exit: 0 }, timeout: '60s' }], {
      cwd,
      handlers,
      secrets: { token: 'plum-4-granite' },
    })
    expect(readFileSync(join(cwd, 'got'), 'utf8')).toBe('shop,yes,no,plum-4-granite,Ada')
  })

  test.each(['inquirer', 'clack'])(
    '%s, which keeps a refused answer in its field, gets no second one behind it',
    async (library) => {
      const cwd = scratch()
      const steps = [
        { expect: 'Port', send: 'x', timeout: '60s' },
        { expect: 'Port', send: '80', timeout: '1s' },
      ]
      const result = await drive(place(script(`${library}-refuses`), cwd), steps, { cwd })
      expect(result).toMatchObject({ status: 'yielded', output: expect.not.stringContaining('80') })
    },
  )

  test('a question that Inquirer asks again in its place is answered again', async () => {
    const cwd = scratch()
    await run(
      script('inquirer-refuses'),
      [
        { expect: 'Port', send: '', timeout: '60s' },
        { expect: 'Port', send: '80' },
      ],
      { cwd },
    )
    expect(readFileSync(join(cwd, 'got'), 'utf8')).toBe('80')
  })

  test.runIf(needs('ipython3')).each([[{ regex: 'In \\[\\d+\\]: ' }], [{ regex: 'In \\[\\d+\\]: ', in: 'prompt' }]])(
    "IPython's replies are captured up to %j",
    async (prompt) => {
      const steps = session(prompt, 'print(6 * 7)', 'print("pri" + "nt")')
      const captures = await run(['ipython3', '--no-banner'], steps, { finish: 'close', timeout: '60s' })
      expect(captures.replies).toEqual(['42', 'print'])
    },
  )

  test.runIf(needs('fish', 'zsh')).each([
    [
      'fish',
      ['fish', '-N', '-C', "function fish_prompt; echo -n 'box> '; end; function fish_right_prompt; echo -n main; end"],
    ],
    ['zsh', ['env', 'PS1=box> ', 'RPS1=main', 'zsh', '-f']],
  ])('%s, with a prompt on the right, gives only its replies', async (_, argv) => {
    const steps = session(atPrompt('box> '), 'echo echo', `echo ${'word '.repeat(30)}| wc -w`, 'true')
    expect((await run(argv, steps, { finish: 'close' })).replies).toEqual(['echo', '30', ''])
  })

  test('a command that scrolls sideways in readline leaves nothing in its reply', async () => {
    const cwd = scratch()
    writeFileSync(join(cwd, '.inputrc'), 'set horizontal-scroll-mode on')
    const steps = session(atPrompt('sh> '), `echo ${'word '.repeat(30)}| wc -w`)
    expect((await run(['env', 'PS1=sh> ', 'bash', '--norc'], steps, { cwd, finish: 'close' })).replies).toEqual(['30'])
  })

  test('a curses form that paints every field after each answer gets each answer once', async () => {
    const form = `
import curses
def ask(screen):
    got = []
    for label, one_key in ('Host: ', False), ('Secure? ', True), ('User: ', False):
        screen.clear()
        for row, line in enumerate(got): screen.addstr(2 + row, 4, ''.join(line))
        screen.addstr(2 + len(got), 4, label)
        curses.echo()
        got.append((label, screen.getkey() if one_key else screen.getstr().decode()))
    open('got', 'w').write(','.join(answer for _, answer in got))
curses.wrapper(ask)`
    const handlers = Object.entries({ 'Host:': 'db1', 'Secure?': 'y', 'User:': 'ada' }).map(([expect, send]) => ({
      expect,
      send,
      max: 1,
    }))
    const cwd = scratch()
    await run(python(form), [{ expect: { exit: 0 } }], { cwd, handlers })
    expect(readFileSync(join(cwd, 'got'), 'utf8')).toBe('db1,y,ada')
  })

  test.each([
    [
      'Node',
      [
        process.execPath,
        '-e',
        "console.log('ready'); readline.createInterface(process.stdin, process.stdout).question('Your name', process.exit)",
      ],
    ],
    ['bash', ['bash', '-c', "echo ready; read -n1 -p 'Press any key to continue...'"]],
    [
      'prompt_toolkit',
      python("from prompt_toolkit import prompt; print('ready'); prompt('Last words: ', bottom_toolbar='help')"),
    ],
  ])('the wait for the exit pauses at a last question of %s', async (_, argv) => {
    const cwd = scratch()
    const result = await drive(place(argv, cwd), [{ expect: 'ready', timeout: '60s' }], { cwd, timeout: '500ms' })
    expect(result.status).toBe('yielded')
  })

  test('the wait for the exit outlasts a quiet job', async () => {
    const steps = [{ expect: 'ready', timeout: '60s' }]
    await run(['sh', '-c', 'echo ready; printf Building...; sleep 2'], steps, { timeout: '500ms' })
  })
})

describe('an agent is told that a program waits', () => {
  const waitsIn = async (cmd) => (await useTools().exec({ cmd, yield_time_ms: 30_000 })).status

  test.runIf(needs('ipython3'))('in IPython', async () => {
    expect(await waitsIn(`IPYTHONDIR=${scratch()} ipython3`)).toBe('waiting')
  })

  test.runIf(needs('fish'))('in fish', async () => {
    expect(await waitsIn(`HOME=${scratch()} fish -N -C 'function fish_right_prompt; echo main; end'`)).toBe('waiting')
  })
})
