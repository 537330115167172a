import { describe, expect, test } from 'vitest'
import { Asker, playAt } from './dialogues.js'

const PLACES = ['strong', 'weak', 'unknown', 40]
const CLEAR = '\x1b[H\x1b[2J'
const AGAIN = '\r\x1b[K'

const atPrompt = (text) => ({ text, in: 'prompt' })
const byHandlers = (table) => ({
  handlers: Object.entries(table).map(([expect, send]) => ({ expect, send })),
  steps: [{ expect: { exit: 0 } }],
})
const inTurn = (table) => Object.entries(table).map(([expect, send]) => ({ expect, send }))
const commands = (expect, ...lines) => ({
  steps: [{ expect }, ...lines.flatMap((send) => [{ send }, { expect, capture: 'replies', append: true }])],
  finish: 'close',
})

/** Runs the script on this machine and behind ssh, with each frame in one write and in several. */
async function holds(recipe, script, { received, ...want }) {
  for (const place of PLACES) {
    for (const gap of [0, 3]) {
      const { result, program } = await playAt(place, recipe, async (program) => {
        const asker = new Asker(program, gap)
        asker.raw()
        await script(asker, program)
        await program.sleep(1000)
      })
      const seen = { ...result, received: program.received }
      const where = `${place}, gap ${gap}: ${JSON.stringify(seen)}`
      expect(seen, where).toMatchObject({ status: 'completed', ...(received !== undefined && { received }), ...want })
    }
  }
}

const lastKey = (typed) => typed.at(-1)

describe('an answered question is not answered again', () => {
  const recipe = byHandlers({ Name: 'Ada', Town: 'Bath' })
  const received = 'Ada\rBath\r'

  test.each([
    ['with another mark', '? Name › ', (text) => `${AGAIN}✔ Name · ${text}\n`],
    ['with the same mark', '? Name ', (text) => `${AGAIN}? Name ${text}\n`],
    ['without its mark', '✔ Name: ', (text) => `${AGAIN}Name: ${text}\n`],
    ['from a saved place', '\x1b7Name: ', (text) => `\x1b8\x1b[JName: ${text}\n`],
    ['from the line below', 'Name: ', (text) => `\n\x1b[A${AGAIN}Name: ${text}\n`],
    ['without the answer', 'Name: ', () => `${AGAIN}Name: \n`],
    ['with the answer changed', 'Name: ', () => '\nName: "ada" (saved)\n'],
    ['in a sentence', 'Name: ', (text) => `\nName set to ${text}.\n`],
    ['on a cleared screen', 'Name: ', (text) => `${CLEAR}Setup\n\nName: ${text}\n`],
    ['after a question on the line above', 'Name\n> ', (text) => `\nName: ${text}\n`],
    ['in a box', '┌ Name ─┐\n│ ', (text) => `\x1b[A\r\x1b[J│ Name │ ${text} │\n`],
  ])('when it is repeated %s', (_, prompt, after) => {
    const script = async (asker, program) => {
      await asker.draw(prompt)
      await asker.draw(after(await asker.edit(lastKey)))
      await program.sleep(800)
      await asker.draw('Town: ')
      await asker.edit(lastKey)
      await asker.draw('\n')
    }
    return holds(recipe, script, { received })
  })

  test('when a summary lists it', () => {
    const script = async (asker) => {
      const [name, town] = [await asker.line('Name: '), await asker.line('Town: ')]
      await asker.draw('Summary\n', `  Name: ${name}\n`, `  Town:   ${town} (UK)\n`)
    }
    return holds(recipe, script, { received })
  })

  test('when a form is painted whole at each key', () => {
    const script = async (asker) => {
      await asker.draw(`${CLEAR}Name: `)
      const name = await asker.edit((typed) => `${CLEAR}Name: ${typed}`)
      await asker.draw(`${CLEAR}Name: ${name}\n`, 'Town: ')
      await asker.edit((typed) => `${CLEAR}Name: ${name}\nTown: ${typed}`)
      await asker.draw('\n')
    }
    return holds(recipe, script, { received })
  })

  test('when it is drawn again beside a spinner while the answer is checked', () => {
    const script = async (asker, program) => {
      await asker.draw('? Name ')
      const name = await asker.edit(lastKey)
      for (const frame of '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'.repeat(3)) {
        await asker.draw(`${AGAIN}${frame} Name ${name}`)
        await program.sleep(80)
      }
      await asker.draw(`${AGAIN}✔ Name ${name}\n`)
      await asker.line('Town: ')
    }
    return holds(recipe, script, { received })
  })

  test.each([
    ['a default', '? Name (app) ', `${AGAIN}? Name app\n`],
    ['a default, on a new line', 'Name [app]: ', '\nName: app\n'],
    ['a menu', '\x1b[?25l? Name (Use arrow keys)\n❯ one\n  two', '\x1b[2A\r\x1b[J? Name one\n\x1b[?25h'],
    ['a menu without marks', 'Name\n> one\n  two\n', '\x1b[3A\x1b[JName: one\n'],
  ])('when Enter alone took %s', (_, prompt, after) => {
    const script = async (asker, program) => {
      await asker.draw(prompt)
      await asker.key()
      await asker.draw(after)
      await program.sleep(800)
      await asker.line('Town: ')
    }
    return holds(byHandlers({ Name: '', Town: 'Bath' }), script, { received: '\rBath\r' })
  })

  test('when a number chose a label', () => {
    const script = async (asker, program) => {
      await asker.line('Region\n 1) eu\n 2) us\n#? ')
      await asker.draw('Region: us\n')
      await program.sleep(800)
      await asker.line('Town: ')
    }
    return holds(byHandlers({ Region: '2', Town: 'Bath' }), script, { received: '2\rBath\r' })
  })

  test.each(['\r', '\n', '\x1b[2K\x1b[G'])('when a countdown goes on after %j', (back) => {
    const script = async (asker, program) => {
      await asker.draw('Hit any key to stop autoboot: 3')
      await asker.key()
      await asker.draw(`${back}Hit any key to stop autoboot: 0`)
      await program.sleep(20)
      await asker.line('\n=> ')
    }
    const handlers = [{ expect: 'stop autoboot', type: ' ' }]
    return holds({ handlers, steps: inTurn({ '=> ': 'boot' }) }, script, { received: ' boot\r' })
  })
})

describe('a question that is asked again counts', () => {
  const recipe = [...inTurn({ Port: 'x' }), ...inTurn({ Port: '80' })]

  test.each([
    ['on the next line', 'Port: ', '\nPort: '],
    ['after a complaint', 'Port: ', '\nPort must be a number.\nPort: '],
    ['in place', 'Port: ', `${AGAIN}Port: `],
    ['in place, with a complaint below', '? Port ', `${AGAIN}? Port \n> not a number\x1b[A\x1b[8G`],
    ['on a cleared screen', 'Port: ', `${CLEAR}Not a number\nPort: `],
    ['with the refused answer as its default', 'Port: ', '\nPort [x]: '],
    ['on the line above the cursor', 'Port?\n', '\nNot a number\nPort?\n'],
    ['above a prompt', 'Port\n> ', '\nPort\n> '],
    ['in a new frame', '\x1b[?25l◆  Port\n│  ', '\x1b[A\r\x1b[J◇  Port\n│  x\n◆  Port\n│  '],
  ])('%s', (_, first, second) => {
    const script = async (asker) => {
      for (const prompt of [first, second]) {
        await asker.draw(prompt)
        await asker.edit(lastKey)
      }
    }
    return holds(recipe, script, { received: 'x\r80\r' })
  })

  test('about another file', () => {
    const script = async (asker) => {
      for (const name of ['a', 'b', 'y']) await asker.line(`Overwrite ${name}? `)
    }
    return holds(byHandlers({ Overwrite: 'y' }), script, { received: 'y\ry\ry\r' })
  })
})

describe('a message counts each time', () => {
  test.each([
    ['that ends in the answer', (n) => `got ${n}\n`],
    ['above a line editor that reserves rows', (n) => `got ${n}\n\n\n\x1b[2A\rIn [${n}]: `],
    ['above a shell', (n) => `\rgot ${n}\n\x1b[?2004h/tmp/${n}$ `],
    ['that is rubbed out at once', (n) => `got ${n}\r\x1b[K`],
  ])('%s', (_, message) => {
    const script = async (asker) => {
      for (let n = '1'; n; n = await asker.edit(lastKey)) await asker.draw(`\n${message(n)}`)
    }
    const got = { expect: { regex: 'got (?<n>\\d+)' }, append: true }
    const steps = [{ ...got, send: '22' }, { ...got, send: '33' }, got]
    return holds({ steps, finish: 'close' }, script, { captures: { n: ['1', '22', '33'] } })
  })

  test.each([[[{ sleep: '1s' }, { send: 'go' }]], [[{ expect: 'ready', send: 'go' }]]])(
    'also one from before the typing',
    (first) => {
      const steps = [...first, { expect: { regex: 'port (?<port>\\d+)\\n' } }]
      return holds(steps, (asker) => asker.line('ready on port 77\n'), { captures: { port: '77' } })
    },
  )
})

describe.each([['db> '], [atPrompt('db> ')]])('the prompt %j is one prompt', (pattern) => {
  test.each([
    ['when it is painted twice', ['db> ', `${AGAIN}db> `]],
    ['when it is painted again after a while', ['db> ', 15, `${AGAIN}db> `]],
    ['when it is painted again after backspaces', ['db> ', '\b\b\b\bdb> ']],
    ['with text to its right', ['db> ', '\x1b[70Gmain\x1b[5G']],
    ['with text to its right that is drawn first', ['\x1b[70Gmain\r', 'db> ']],
    ['with a toolbar below', ['db> \n\n[F2] help', '\x1b[2A\x1b[5G']],
    ['with a status line', ['db> ', '\x1b7\x1b[24;1H12:30\x1b8']],
    ['after the padding of zsh', [`%${' '.repeat(79)}\r \r`, '\r\x1b[Jdb> \x1b[K']],
  ])('%s', (_, parts) => {
    const script = async (asker, program) => {
      for (;;) {
        for (const part of parts) await (typeof part === 'number' ? program.sleep(part) : asker.draw(part))
        const text = await asker.edit(lastKey)
        await asker.draw('\x1b[J\n')
        await program.sleep(200)
        await asker.draw(`${text.toUpperCase()}\n`)
      }
    }
    return holds(commands(pattern, 'select 1', 'select 2'), script, { captures: { replies: ['SELECT 1', 'SELECT 2'] } })
  })
})

describe('Enter goes only to the question that got the text', () => {
  test.each([
    ['a key that is shown', 'Go on? ', 'y', 1, 'y\n', 'Folder: '],
    ['a key that is hidden', 'Go on? ', 'y', 1, '', 'Folder: '],
    ['a whole word for one key', 'Go on? [y/n] ', 'yes', 1, 'y\n', 'Folder: '],
    ['a digit in a menu', 'Go on\n1) a\n2) b\nChoice: ', '2', 1, `${CLEAR}`, 'Folder: '],
    ['a key that is spelled out', 'Go on? ', 'y', 1, 'yes\n', 'Folder: '],
    ['a key before a question in its place', 'Go on? ', 'y', 1, AGAIN, 'Folder: '],
    ['a key before a question on its line', 'Go on? ', 'y', 1, 'y  ', 'Folder: '],
    ['a key before a question above the cursor', 'Go on? ', 'y', 1, 'y\n', 'Folder\n'],
    ['a code of fixed length', 'Go on with code: ', '4711', 4, '4711\n', 'Folder: '],
  ])('after %s', async (_, prompt, answer, keys, shown, next) => {
    for (const workMs of shown ? [0, 1500] : [0]) {
      const script = async (asker, program) => {
        await asker.draw(prompt)
        for (let key = 0; key < keys; key++) await asker.key()
        await asker.draw(shown)
        if (workMs && /\n|\x1b/.test(shown)) await program.sleep(workMs)
        await asker.draw(next)
        await asker.edit(lastKey)
      }
      await holds(inTurn({ 'Go on': answer, Folder: '/srv' }), script, { received: `${answer.slice(0, keys)}/srv\r` })
    }
  })

  test('where the next question is the same', () => {
    const script = async (asker) => {
      for (let time = 0; time < 3; time++) {
        await asker.draw('Keep it? ')
        await asker.draw(await asker.key(), '\n')
      }
    }
    return holds(byHandlers({ 'Keep it': 'y' }), script, { received: 'yyy' })
  })

  test.each([
    ['no echo', () => ''],
    ['masks', () => '*'],
    ['a hint after the cursor', (typed) => `${typed.at(-1)}es\b\b`],
    ['a list of completions below', (typed) => `${typed.at(-1)}\x1b7\n yes  yellow\x1b8`],
    ['a complaint below', (typed) => `${typed.at(-1)}\x1b7\nToo short: \x1b8`],
    ['the letter in capitals', (typed) => typed.at(-1).toUpperCase()],
    ['a log line, and the question again', (typed) => `\nport 2 is up\nValue: ${typed}`],
  ])('and so to a field that answers one key with %s', (_, echo) => {
    const script = async (asker) => {
      await asker.draw('Value: ')
      await asker.edit(echo)
    }
    return holds(inTurn({ Value: 'y' }), script, { received: 'y\r' })
  })

  test('and so to an editor that leaves raw mode while it works out a preview', () => {
    const script = async (asker, program) => {
      await asker.draw('> ')
      let typed = ''
      while (typed !== 'total') typed += await asker.key()
      program.modes = { canonical: true, echo: true }
      await asker.draw(typed)
      await program.sleep(40)
      asker.raw()
      await asker.edit(lastKey)
    }
    return holds(inTurn({ '> ': 'total' }), script, { received: 'total\r' })
  })

  test('and is kept back where a log line looks like the program going on', async () => {
    const { result, program } = await playAt('strong', inTurn({ Value: 'y' }), async (program) => {
      const asker = new Asker(program, 0)
      await asker.draw('Value: ')
      await asker.edit((typed) => `${typed}\nport 2 is up\n`)
    })
    expect([result.status, program.received]).toEqual(['yielded', 'y'])
  })
})

describe('only echo is removed', () => {
  const COMMAND = 'show interfaces status | exclude disabled | include up | count lines of the running configuration'
  const sideways = (mark) => (typed) => (typed.length < 60 ? typed.at(-1) : `\rsw# ${mark}${typed.slice(-50)}\x1b[K`)

  test.each([
    ['a log line', (typed) => typed.at(-1) + (typed.length === 20 ? '\n%LINK: up\n' : ''), '%LINK: up\n'],
    [
      'two log lines',
      (typed) => typed.at(-1) + ([3, 40].includes(typed.length) ? '\n%LINK: up\n' : ''),
      '%LINK: up\n%LINK: up\n',
    ],
    [
      'a log line with no newline before it',
      (typed) => typed.at(-1) + (typed.length === 20 ? '%LINK: up\n' : ''),
      '%LINK: up\n',
    ],
    [
      'a log line and a repaint',
      (typed) => (typed.length === 20 ? `\n%LINK: up\nsw# ${typed}` : typed.at(-1)),
      '%LINK: up\n',
    ],
    [
      'a log line drawn above',
      (typed) => (typed.length === 20 ? `${AGAIN}%LINK: up\nsw# ${typed}` : typed.at(-1)),
      '%LINK: up\n',
    ],
    ['scrolling behind <', sideways('<'), ''],
    ['scrolling behind $', sideways('$'), ''],
    ['scrolling behind …', sideways('…'), ''],
    ['a blank and a return at the margin', (typed) => typed.at(-1) + (typed.length === 76 ? ' \r' : ''), ''],
    ['a blank and a backspace at the margin', (typed) => typed.at(-1) + (typed.length === 76 ? ' \b' : ''), ''],
  ])('though it is cut by %s', (_, echo, log) => {
    const script = async (asker) => {
      await asker.draw('sw# ')
      await asker.edit(echo)
      await asker.draw('\n3 lines\n', 'sw# ')
    }
    const cases = [{ expect: { regex: 'disabled|running' }, fail: 'echo' }, { expect: atPrompt('sw# ') }]
    const steps = [
      { expect: 'sw# ', send: COMMAND },
      { cases, capture: 'reply' },
    ]
    return holds(steps, script, { captures: { reply: `${log}3 lines` } })
  })

  test('though an editor paints it again after it has been entered', () => {
    const script = async (asker) => {
      await asker.draw('In: ')
      const line = `\rIn: ${await asker.edit(lastKey)}`
      await asker.draw(`${line}\n\n\n[F2] help\x1b[3A`, `${line}\x1b[J\n`, '42\n')
    }
    return holds(
      [
        { expect: 'In: ', send: '6 * 7' },
        { expect: { exit: 0 }, capture: 'reply' },
      ],
      script,
      { captures: { reply: '42' } },
    )
  })

  test('where a repaint also shows what an earlier input typed', () => {
    const script = async (asker) => {
      await asker.draw('In: ')
      await asker.edit((typed) => `${AGAIN}In: ${typed}`)
      await asker.draw('\nok\n')
    }
    const steps = [
      { expect: 'In: ', type: 's' },
      { type: 'hop' },
      { cases: [{ expect: 'shop', fail: 'matched the echo' }, { expect: { idle: '200ms' } }] },
      { keys: ['Enter'] },
    ]
    return holds(steps, script, { received: 'shop\r' })
  })

  test('with a mask for each blank, however slowly they come', () => {
    const script = async (asker, program) => {
      await asker.draw('Words: ')
      for (const _ of 'a b c') {
        await asker.key()
        await asker.draw('*')
        await program.sleep(4)
      }
      await asker.key()
      await asker.draw('\nok\n')
    }
    const steps = [
      { expect: 'Words: ', send: 'a b c' },
      { expect: { exit: 0 }, capture: 'reply' },
    ]
    return holds(steps, script, { captures: { reply: 'ok' } })
  })

  test('and a prompt on the right that is painted again at Enter', () => {
    const right = (column) => `\r\x1b[76Cmain\r\x1b[${column}C`
    const script = async (asker) => {
      await asker.draw(`In: ${right(4)}`)
      await asker.edit(lastKey)
      await asker.draw(`\x1b[K${right(9)}\n`, 'main\n')
    }
    const steps = [
      { expect: atPrompt('In: '), send: 'where' },
      { expect: { exit: 0 }, capture: 'reply' },
    ]
    return holds(steps, script, { captures: { reply: 'main' } })
  })

  test.each([
    ['type', '1', '\n1 check failed'],
    ['type', '1', '1 check failed'],
    ['type', 'q', '\nSaved as faq'],
    ['type', 'y', '\nReady\ny'],
    ['type', 'status', '\nUnknown: status'],
    ['send', 'POWER', 'POWER ON'],
    ['send', 'POWER', '\nPOWER'],
    ['send', 'ATI', '\nATI: modem 7\nOK'],
    ['send', 'get temperature', 'get temperature=21'],
    ['send', 'get temperature', '\nunknown command: get temperature'],
    ['send', 'ls', '\nls\ntools'],
    ['send', 'make install', '\n$ make install\nok'],
  ])('so after %s %j, with no echo, %j is output', (act, text, reply) => {
    const script = async (asker) => {
      await asker.draw('> ')
      if (act === 'send') await asker.edit(() => '')
      else for (const _ of text) await asker.key()
      await asker.draw(`${reply}\n`)
    }
    const steps = [
      { expect: '> ', [act]: text },
      { expect: { exit: 0 }, capture: 'reply' },
    ]
    return holds(steps, script, { captures: { reply: reply.trim() } })
  })

  test.each(['ls', 'ls\nls', 'ls: no such file', '> ls', 'tools'])(
    'so after the echo of "ls", %j is output',
    (reply) => {
      const script = async (asker) => {
        await asker.draw('> ')
        await asker.edit(lastKey)
        await asker.draw('\n', `${reply}\n`)
      }
      return holds(
        [
          { expect: '> ', send: 'ls' },
          { expect: { exit: 0 }, capture: 'reply' },
        ],
        script,
        { captures: { reply } },
      )
    },
  )

  test.each([
    `\r${' '.repeat(8)}\r`,
    AGAIN,
    '\x1b[8D\x1b[K',
    `\x1b[8D${' '.repeat(8)}\x1b[8D`,
    '\b \b'.repeat(8),
    '\x1b[2K\x1b[1G',
  ])('and a line starts after a prompt that %j rubbed out', (rubOut) => {
    const script = async (asker) => {
      await asker.draw('one\n--More--')
      await asker.key()
      await asker.draw(rubOut, 'host edge\n')
    }
    const steps = [{ expect: '--More--', type: ' ' }, { expect: { regex: '^host (?<host>\\S+)\\n' } }]
    return holds(steps, script, { captures: { host: 'edge' } })
  })
})

describe('the prompt is at the cursor', () => {
  test.each([
    ['a spinner before it', 'Allow? ', (n) => `\r${'⠋⠙⠹⠸'[n % 4]} Allow? `],
    ['a spinner before a label', 'Code: ', (n) => `\r${'|/-\\'[n % 4]} Code: `],
    ['a countdown in it', 'Allow? ', (n) => `${AGAIN}(${9999 - n} ms left) Allow? `],
    ['a spinner below', '> ', (n) => `\r> \x1b7\n${'⠋⠙⠹⠸'[n % 4]} thinking\x1b8`],
    ['a clock to its right', '> ', (n) => `\r> \x1b[60G${n / 100}s\x1b[3G`],
    ['a progress bar above', 'Token: ', (n) => `${n ? '\x1b[A' : ''}\r${n} of 90000 files\nToken: `],
  ])('with %s', (_, text, frame) => {
    const script = async (asker, program) => {
      let key
      void asker.key().then((got) => (key = got))
      for (let n = 0; !key && n < 500; n++) {
        program.print(frame(n))
        await program.sleep(16)
      }
    }
    return holds({ timeout: '3s', steps: [{ expect: atPrompt(text), type: 'y' }] }, script, { received: 'y' })
  })
})

describe('the wait for the exit', () => {
  const recipe = { timeout: '2s', steps: [{ expect: 'ready' }] }

  test.each([
    'Press Enter to continue...',
    'Press any key to continue . . .',
    'Hit RETURN when you are done\n',
    'Press q to quit',
    'Type "yes" to go on.\n',
    'Are you sure?\n',
    'Drücken Sie die Eingabetaste',
    '--More--',
    '--More--(42%)',
    '(END)',
    '\x1b[1G\x1b[0JYour name\x1b[10G',
    'Continue [Y/n]',
    'Password:\n',
    'Pick one\n❯ a\n  b\n',
  ])('pauses at %j', (question) => {
    const script = async (asker) => {
      await asker.draw(`ready\n${question}`)
      await asker.key()
    }
    return holds(recipe, script, { status: 'yielded' })
  })

  test.each([
    '',
    'Building...',
    'Compiling 3 of 80\n',
    'Copying files, please wait\n',
    '[####      ] 40%',
    'Log follows:\n',
    'Press Ctrl+C to stop\n',
  ])('outlasts a quiet job that said %j, behind ssh', async (words) => {
    const { result } = await playAt(40, recipe, async (program) => {
      program.print(`ready\n${words}`)
      await program.sleep(600_000)
    })
    expect(result.status).toBe('completed')
  })
})
