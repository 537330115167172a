import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { atTerminal, CLEARING, eventually, isAlive, project, read } from './support.js'

const HAND_BACK = '\x1d'
const YOURS = 'The keyboard is yours'
const AWAIT_GATE = 'until [ -e gate ]; do sleep 0.02; done'
const openGate = (cwd) => writeFileSync(join(cwd, 'gate'), '')

const WIZARD = `printf 'Name: '; read name; printf 'Colour: '; read colour; printf 'Size: '; read size
echo "$name $colour $size" > answers`
const WITHOUT_COLOUR = {
  steps: [
    { expect: 'Name:', send: 'Ada' },
    { id: 'size', expect: 'Size:', send: 'L' },
  ],
}

describe('live output', () => {
  test('shows the program in colour, and the step on a row that leaves no trace', async () => {
    const cwd = project(`printf '\\033[31mbuilding\\033[0m\\n'; ${AWAIT_GATE}; echo built 42.`, {
      steps: [
        { expect: 'building\n', say: 'Hold on.' },
        { id: 'build', expect: { regex: 'built (?<id>\\d+)\\.\\n' } },
      ],
    })
    const person = atTerminal('run r.yaml', { cwd })
    await person.sees(/^building\nHold on\.\n+r: step build, line \d+$/)
    expect(person.display.buffer.active.getLine(0).getCell(0).getFgColor()).toBe(1)
    openGate(cwd)
    expect(await person.exitCode()).toBe(0)
    expect(person.text()).toMatch(
      /^building\nHold on\.\nbuilt 42\.\nid: 42\ndsh-expect: completed in \d+\.\ds\n\[exit 0\]$/,
    )
  })

  test('loses no line while the screen scrolls under the progress row', async () => {
    const cwd = project('for n in $(seq 20); do echo "line $n"; sleep 0.05; done', { steps: [{ expect: { exit: 0 } }] })
    const person = atTerminal('run r.yaml', { cwd, rows: 5 })
    expect(await person.exitCode()).toBe(0)
    expect(person.text().split('\n').slice(0, -2)).toEqual(Array.from({ length: 20 }, (_, n) => `line ${n + 1}`))
  })

  test('masks a secret that the program prints in two pieces', async () => {
    const cwd = project(`printf 'got hunt'; sleep 0.2; printf 'er2 here\\n'`, {
      params: { password: { secret: true } },
    })
    const person = atTerminal('run r.yaml --secret password=PW', { cwd, env: { PW: 'hunter2' } })
    expect(await person.exitCode()).toBe(0)
    expect(person.text()).toContain('got *** here')
    expect(person.raw()).not.toContain('hunt')
  })

  test("a terminal query is answered once, and nothing is left for the person's shell", async () => {
    const cwd = project(`stty raw -echo; printf '\\033[6n'; head -c 6 > reply`)
    const person = atTerminal('run r.yaml', { cwd })
    expect(await person.exitCode()).toBe(0)
    person.type('next\r')
    await eventually(() => expect(read(cwd, 'left-over')).toBe('next\n'))
    expect(read(cwd, 'reply')).toBe('\x1b[1;1R')
  })

  test("the program has the person's size and follows it, apart from what the recipe fixes", async () => {
    const cwd = project(`trap 'stty size; exit 0' WINCH; stty size; ${AWAIT_GATE}`, { cols: 60 })
    const person = atTerminal('run r.yaml', { cwd, rows: 30 })
    await person.sees('30 60')
    person.resize(40, 120)
    await person.sees('40 60')
    expect(await person.exitCode()).toBe(0)
  })

  test('with --json the program is shown on standard error, and standard output has only the result', async () => {
    const cwd = project('echo hello')
    const person = atTerminal('run r.yaml --json > result', { cwd })
    expect(await person.exitCode()).toBe(0)
    expect(person.text()).toBe('hello\n[exit 0]')
    expect(JSON.parse(read(cwd, 'result')).status).toBe('completed')
  })

  test('--quiet writes nothing', async () => {
    const person = atTerminal('run r.yaml --quiet', { cwd: project('echo hello') })
    expect(await person.exitCode()).toBe(0)
    expect(person.raw()).toBe('[exit 0]\r\n')
  })
})

describe('the hand-over', () => {
  test.each(['', '--quiet', '--json > result', '> log'])(
    'run %s: the person answers, and Ctrl+] resumes',
    async (flags) => {
      const cwd = project(WIZARD, WITHOUT_COLOUR)
      const person = atTerminal(`run r.yaml ${flags}`, { cwd })
      await person.sees(
        /paused \(unexpected_prompt\) at size[\s\S]*waiting for: .*Size:[\s\S]*keyboard is yours.*\nColour:$/,
      )
      person.type('rex\x7fd\r')
      await person.sees('Colour: red\nSize:')
      person.type(HAND_BACK)
      expect(await person.exitCode()).toBe(0)
      expect(read(cwd, 'answers')).toBe('Ada red L\n')
    },
  )

  test('an answer and Ctrl+] in one read, as when they are pasted', async () => {
    const cwd = project(WIZARD, WITHOUT_COLOUR)
    const person = atTerminal('run r.yaml', { cwd })
    await person.sees(YOURS)
    person.type(`绿\r${HAND_BACK}`)
    expect(await person.exitCode()).toBe(0)
    expect(read(cwd, 'answers')).toBe('Ada 绿 L\n')
  })

  test('Ctrl+] with nothing typed pauses again at the same prompt', async () => {
    const person = atTerminal('run r.yaml', { cwd: project(WIZARD, WITHOUT_COLOUR), rows: 50 })
    await person.sees(YOURS)
    person.type(HAND_BACK)
    await person.sees(new RegExp(`${YOURS}[\\s\\S]*${YOURS}`))
    person.type(`red\r${HAND_BACK}`)
    expect(await person.exitCode()).toBe(0)
  })

  test('a program that ends meanwhile resumes the run by itself', async () => {
    const cwd = project(`printf 'Sure? '; read sure; echo "said $sure."`, {
      steps: [{ expect: { regex: 'said (?<word>\\w+)\\.' } }],
    })
    const person = atTerminal('run r.yaml', { cwd })
    await person.sees(YOURS)
    person.type('yes\r')
    expect(await person.exitCode()).toBe(0)
    expect(person.text()).toContain('word: yes')
  })

  test.runIf(needs('whiptail'))(
    'the person works a full-screen menu with the arrow keys, and the recipe goes on',
    async () => {
      const menu = 'whiptail --menu Colour 10 40 2 red warm blue cold 2> answers'
      const cwd = project(`${menu}; printf 'Size: '; read size; echo " $size" >> answers`, {
        steps: [{ expect: 'Size:', send: 'L' }],
      })
      const person = atTerminal('run r.yaml', { cwd })
      await person.sees(new RegExp(`red +warm.*\\n.*blue +cold[\\s\\S]*${YOURS}`))
      person.type('\x1b[B\r')
      await person.sees(/^Size:/m)
      person.type(HAND_BACK)
      expect(await person.exitCode()).toBe(0)
      expect(read(cwd, 'answers')).toBe('blue L\n')
    },
  )

  test('keys that were typed before the pause are not lost', async () => {
    const cwd = project(`echo working; ${AWAIT_GATE}; printf 'Go on? '; read go; echo "$go" > answers`)
    const person = atTerminal('run r.yaml', { cwd })
    await person.sees('working')
    person.type('y\r')
    openGate(cwd)
    expect(await person.exitCode()).toBe(0)
    expect(read(cwd, 'answers')).toBe('y\n')
  })

  test('Ctrl+C goes to the program', async () => {
    const person = atTerminal('run r.yaml', { cwd: project(WIZARD, WITHOUT_COLOUR) })
    await person.sees(YOURS)
    person.type('\x03')
    expect(await person.exitCode()).toBe(1)
    expect(person.text()).toContain('signal: SIGINT')
  })

  test('a password typed by hand is not shown', async () => {
    const cwd = project(`stty -echo; printf 'Password: '; read typed; echo "$typed" > answers`)
    const person = atTerminal('run r.yaml', { cwd })
    await person.sees(YOURS)
    person.type('hunter2\r')
    expect(await person.exitCode()).toBe(0)
    expect(read(cwd, 'answers')).toBe('hunter2\n')
    expect(person.raw()).not.toContain('hunter2')
  })

  test('with standard input elsewhere there is nobody to ask', async () => {
    const cwd = project(WIZARD, WITHOUT_COLOUR)
    expect(await atTerminal('run r.yaml < /dev/null', { cwd }).exitCode()).toBe(3)
    expect(isAlive(cwd)).toBe(false)
  })

  test('--escape names another key, and Ctrl+] then goes to the program', async () => {
    const cwd = project(WIZARD, WITHOUT_COLOUR)
    const person = atTerminal('run r.yaml --escape Ctrl+G', { cwd })
    await person.sees('Ctrl+G hands it back')
    person.type(`red${HAND_BACK}\r\x07`)
    expect(await person.exitCode()).toBe(0)
    expect(read(cwd, 'answers')).toBe(`Ada red${HAND_BACK} L\n`)
  })

  test('with | tee each line is seen once, and the log is whole', async () => {
    const cwd = project(WIZARD, WITHOUT_COLOUR)
    const person = atTerminal('run r.yaml | tee log', { cwd })
    await person.sees(YOURS)
    person.type('red\r')
    await person.sees('Colour: red\nSize:')
    person.type(HAND_BACK)
    expect(await person.exitCode()).toBe(0)
    expect(person.text().match(/Colour: red/g)).toHaveLength(1)
    expect(read(cwd, 'log')).toBe('Name: Ada\nColour: red\nSize: L\n')
  })

  test('a pause that clears itself takes the keyboard back, and late keys do not answer the next question', async () => {
    const cwd = project(
      CLEARING.script.replace('Delete', "'; until [ -e later ]; do sleep 0.02; done; printf 'Delete"),
      CLEARING.recipe,
    )
    const person = atTerminal('run r.yaml', { cwd, rows: 40 })
    await person.sees(YOURS)
    openGate(cwd)
    await person.sees('goes on by itself')
    person.type('yes\r')
    writeFileSync(join(cwd, 'later'), '')
    await person.sees(/hands it back.*\nDelete all\?$/)
    person.type('no\r')
    expect(await person.exitCode()).toBe(0)
    expect(read(cwd, 'answers')).toBe('no\n')
  })

  test("a kept program's exit code is in the result", async () => {
    const cwd = project(`printf '> '; read code; exit $code`, { steps: [{ expect: '> ' }], finish: 'keep' })
    const person = atTerminal('run r.yaml', { cwd })
    await person.sees('The recipe is done')
    person.type('5\r')
    expect(await person.exitCode()).toBe(0)
    expect(person.text()).toContain('exit code: 5')
  })

  test('after finish: keep the program is theirs, until Ctrl+]', async () => {
    const cwd = project(`while printf '> '; read line; do echo "<$line>"; done`, {
      steps: [{ expect: '> ' }],
      finish: 'keep',
    })
    const person = atTerminal('run r.yaml', { cwd })
    await person.sees('The recipe is done')
    person.type('hello\r')
    await person.sees('> hello\n<hello>')
    person.type(HAND_BACK)
    expect(await person.exitCode()).toBe(0)
    expect(isAlive(cwd)).toBe(false)
  })
})

describe("a recipe's own question", () => {
  const question = {
    expect: 'Go? ',
    yield: { message: 'Shall I?', into: 'go', choices: ['y', 'n'] },
    send: '${{ go }}',
  }
  const SCRIPT = `printf 'Go? '; read go; echo "$go" > answers`

  async function asked(recipe = { steps: [question] }) {
    const cwd = project(SCRIPT, recipe)
    writeFileSync(join(cwd, 'inner.yaml'), JSON.stringify({ steps: [question] }))
    const person = atTerminal('run r.yaml', { cwd })
    await person.sees(/Shall I\?[\s\S]*Answer \[y\/n\]/)
    return { cwd, person }
  }

  test.each([
    ['a step', { steps: [question] }],
    ['a handler', { handlers: [question], steps: [{ expect: { exit: 0 } }] }],
    ['a called recipe', { steps: [{ call: 'inner.yaml' }] }],
  ])('in %s is asked until the answer is one of the choices', async (_, recipe) => {
    const { cwd, person } = await asked(recipe)
    person.type('maybe\r')
    await person.sees(/maybe\n.+\nAnswer \[y\/n\].*:$/)
    person.type('n\r')
    expect(await person.exitCode()).toBe(0)
    expect(read(cwd, 'answers')).toBe('n\n')
  })

  test.each([
    ['kept', { yield: { message: 'Token?', secret: true, into: 'token' }, send: '${{ token }}' }],
    ['typed at the prompt', { yield: { message: 'Token?', secret: true } }],
  ])('a secret that is %s is read with echo off, and masked', async (_, step) => {
    const script = `stty -echo; printf 'Token: '; read token; echo "got $token" | tee answers`
    const cwd = project(script, { steps: [{ expect: 'Token:', ...step }] })
    const person = atTerminal('run r.yaml --cast r.cast', { cwd })
    await person.sees('Secret (not shown)')
    person.type('hunter3\x7f2\r')
    expect(await person.exitCode()).toBe(0)
    expect([read(cwd, 'answers'), person.text()]).toEqual(['got hunter2\n', expect.stringContaining('got ***')])
    expect(person.raw() + read(cwd, 'r.cast')).not.toContain('hunter')
  })

  test('Ctrl+] takes the keyboard instead', async () => {
    const { cwd, person } = await asked()
    person.type(HAND_BACK)
    await person.sees(YOURS)
    person.type('later\r')
    expect(await person.exitCode()).toBe(0)
    expect(read(cwd, 'answers')).toBe('later\n')
  })

  test('handing the keyboard back unused asks the question again', async () => {
    const { cwd, person } = await asked()
    person.type(HAND_BACK)
    await person.sees(YOURS)
    person.type(HAND_BACK)
    await person.sees(/needs an answer.*\nAnswer \[y\/n\]/)
    person.type('y\r')
    expect(await person.exitCode()).toBe(0)
    expect(read(cwd, 'answers')).toBe('y\n')
  })

  test.each([
    ['Ctrl+D', '\x04', 3],
    ['Ctrl+C', '\x03', 130],
  ])('%s leaves, and ends the program', async (_, key, code) => {
    const { cwd, person } = await asked()
    person.type(key)
    expect(await person.exitCode()).toBe(code)
    expect(isAlive(cwd)).toBe(false)
  })
})

describe('interruption', () => {
  // The alternate screen, no cursor, application keys, bracketed paste and the mouse.
  const FULL_SCREEN = `trap '' TERM HUP INT; printf '\\033[?1049h\\033[?25l\\033[?1h\\033[?2004h\\033[?1000h\\033[HMenu'`

  function expectRestored(person) {
    expect(person.display.buffer.active.type).toBe('normal')
    expect(person.display.modes).toMatchObject({
      applicationCursorKeysMode: false,
      bracketedPasteMode: false,
      mouseTrackingMode: 'none',
    })
    expect(person.raw().lastIndexOf('\x1b[?25h')).toBeGreaterThan(person.raw().lastIndexOf('\x1b[?25l'))
  }

  describe.each([
    ['while running', AWAIT_GATE, 'Menu'],
    ['while the person has the keyboard', 'read choice', YOURS],
  ])('%s', (_, rest, shown) => {
    test.each([
      ['SIGINT', 130],
      ['SIGTERM', 143],
    ])('%s ends a stubborn program and restores the terminal', async (signal, code) => {
      const cwd = project(`${FULL_SCREEN}; ${rest}`, { steps: [{ expect: 'never', timeout: 'none' }] })
      const person = atTerminal('run r.yaml', { cwd })
      await person.sees(shown)
      expect(person.display.buffer.active.type).toBe('alternate')
      person.kill(signal)
      expect(await person.exitCode()).toBe(code)
      expectRestored(person)
      expect(person.text()).toContain(`Interrupted by ${signal}.`)
      expect(isAlive(cwd)).toBe(false)
    })

    test('closing the terminal ends the program', async () => {
      const cwd = project(`${FULL_SCREEN}; ${rest}`, { steps: [{ expect: 'never', timeout: 'none' }] })
      const person = atTerminal('run r.yaml', { cwd })
      await person.sees(shown)
      await person.hangUp()
      await eventually(() => expect(isAlive(cwd)).toBe(false))
    })
  })

  test('Ctrl+C during a run stops the command', async () => {
    const cwd = project(`echo started; ${AWAIT_GATE}`)
    const person = atTerminal('run r.yaml', { cwd })
    await person.sees('started')
    person.type('\x03')
    expect(await person.exitCode()).toBe(130)
    expect(isAlive(cwd)).toBe(false)
  })

  test('finish: close restores what the program had changed', async () => {
    const cwd = project(`${FULL_SCREEN}; read choice`, { steps: [{ expect: 'Menu' }], finish: 'close' })
    const person = atTerminal('run r.yaml', { cwd })
    expect(await person.exitCode()).toBe(0)
    expectRestored(person)
  })
})
