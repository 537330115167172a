import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { TYPISTS } from '../engine/draft/by-hand.js'
import { CLI, runCli } from '../support/cli.js'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { open, untilExit, untilShown } from '../support/terminals.js'

const SECRETS = ['--secret', 'old=OLD', '--secret', 'new=NEW']
const env = { OLD: 'old-sandman', NEW: 'new "hörse" 7' }

const CHANGE = {
  script: `read -p "User: " u; read -sp "Old password: " a; echo; read -sp "New password: " b; echo
    echo "Tschüss $a, hello $b"; printf '\\033[1mticket 4711\\033[0m for %s\\n' "$u"`,
  recipe: `params:
  user: { default: kim }
  old: { secret: true }
  new: { secret: true }
steps:
  - expect: "User:"
    send: \${{ user }}
  - expect: "Old password:"
    send: \${{ old }}
  - expect: "New password:"
    send: \${{ new }}
  - expect: { regex: 'ticket (?<ticket>\\d+) ' }
`,
}

/** A folder with a script and its recipe. The script is gone before a replay, which must not need it. */
function prepare({ script, recipe }) {
  const cwd = scratch()
  const file = (name) => join(cwd, name)
  const save = (text) => writeFileSync(file('recipe.yaml'), `spawn: [bash, program.sh]\n${text}`)
  writeFileSync(file('program.sh'), script)
  save(recipe)
  return {
    cwd,
    file,
    record: (...args) => runCli(['run', 'recipe.yaml', '--cast', 'run.cast', ...args], { cwd, env }),
    replay(edited = recipe, ...args) {
      rmSync(file('program.sh'), { force: true })
      save(edited)
      return runCli(['test', 'recipe.yaml', '--cast', 'run.cast', ...args], { cwd })
    },
  }
}

async function recorded(example, args = [], code = 0) {
  const folder = prepare(example)
  const run = await folder.record(...args)
  expect(run.code, run.stderr).toBe(code)
  return folder
}

const PASSED = { code: 0, stdout: 'recipe types what run.cast has, with the output cut in 8 ways.\n', stderr: '' }

describe.runIf(needs('bash'))('run --cast', () => {
  test('writes a private asciicast v2 with input, markers and no secret', async () => {
    const { file } = await recorded(CHANGE, SECRETS)
    const text = readFileSync(file('run.cast'), 'utf8')
    const [header, ...events] = text.trimEnd().split('\n').map(JSON.parse)
    const dataOf = (wanted) => events.flatMap(([, code, data]) => (code === wanted ? data : []))
    expect(header).toMatchObject({ version: 2, width: 80, height: 24 })
    const times = events.map(([time]) => time)
    expect(times).toEqual(times.toSorted((a, b) => a - b))
    expect(dataOf('i').join('')).toBe('kim\r***\r***\r')
    expect(dataOf('o').join('')).toContain('Tschüss ***, hello ***')
    expect(dataOf('m')).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^nonce "\w+"$/),
        'echo {"canonical":true,"echo":false}',
        'exit {"code":0}',
        'status "completed"',
      ]),
    )
    expect(text).not.toMatch(/sandman|hörse/)
    expect(statSync(file('run.cast')).mode & 0o777).toBe(0o600)
  })

  test.runIf(needs('asciinema'))('is played by asciinema', async () => {
    const { cwd } = await recorded(CHANGE, SECRETS)
    const { terminal } = open(['asciinema', 'play', '--speed', '10', 'run.cast'], { cwd })
    expect(await untilExit(terminal)).toEqual({ code: 0 })
    expect(terminal.screen().text).toBe(
      'User: kim\nOld password:\nNew password:\nTschüss ***, hello ***\nticket 4711 for kim',
    )
  })

  test('refuses a file that cannot be written before the program starts', async () => {
    const { cwd, file } = prepare({ script: 'touch started', recipe: 'steps: [{ expect: { exit: 0 } }]' })
    const { code, stderr } = await runCli(['run', 'recipe.yaml', '--cast', 'no/run.cast'], { cwd })
    expect([code, stderr]).toEqual([2, expect.stringContaining('Cannot write the recording')])
    expect(() => statSync(file('started'))).toThrow()
  })
})

describe.runIf(needs('bash'))('dsh-expect test', () => {
  test('passes the recorded recipe and a reworded one, without the program or the secrets', async () => {
    const { replay } = await recorded(CHANGE, SECRETS)
    expect(await replay()).toMatchObject(PASSED)
    expect(
      await replay(CHANGE.recipe.replace('"User:"', '{ text: user, ignore_case: true, in: prompt }')),
    ).toMatchObject(PASSED)
  })

  test.each([
    [
      'another answer',
      ['default: kim', 'default: lee'],
      /run\.cast:\d+\.\n {2}recording: "kim\\r"\n {2}recipe: +"lee"/,
    ],
    ['the wrong secret', ['{{ old', '{{ new'], /recording: "<secret old>"\n {2}recipe: +"<secret new>"/],
    [
      'a prompt that never comes',
      ['"New password:"', '"new password:"'],
      /recording: "\*\*\*\\r"\n {2}recipe: +nothing/,
    ],
    ['an answer too many', [/$/, '    send: bye\n'], /recording: nothing\n {2}recipe: +"bye"/],
    ['a capture that a cut shortens', ["\\d+) '", "\\d+)'"], /"ticket" depends on how the output is cut/],
    ['another ending', [/$/, '    fail: no\n'], /ended as completed, and this one as failed/],
  ])('exits 1 for %s', async (_, edit, difference) => {
    const { replay } = await recorded(CHANGE, SECRETS)
    expect(await replay(CHANGE.recipe.replace(...edit))).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(difference),
    })
  })

  test('takes the parameters of the recorded run', async () => {
    const { replay } = await recorded(CHANGE, [...SECRETS, 'user=lee'])
    expect(await replay(undefined, 'user=lee')).toMatchObject(PASSED)
    expect((await replay()).code).toBe(1)
  })

  test('waits in simulated time', async () => {
    const recipe = 'timeout: 20h\nsteps:\n  - { expect: "Name:", send: kim }\n'
    const { replay, file } = await recorded({ script: 'read -p "Name: " a', recipe })
    const text = readFileSync(file('run.cast'), 'utf8')
    const firstOutput = text.search(/^.*,"o",/m)
    const tenHoursLater = (line, time, rest, at) => (at < firstOutput ? line : `[${Number(time) + 36_000}${rest}`)
    writeFileSync(file('run.cast'), text.replace(/^\[([^,]+)(,.*)/gm, tenHoursLater))
    expect(await replay()).toMatchObject(PASSED)
    expect(await replay(recipe.replace('20h', '9h'))).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('timeout'),
    })
  })

  test.each([
    [
      'a nonce',
      'read -p "> " a; echo "got $a."',
      '[{ expect: ">", send: "${{ nonce }}" }, { expect: "got ${{ nonce }}." }]',
      0,
    ],
    ['a signal', 'trap "exit 0" INT; read -p "> " a', '[{ expect: ">", signal: SIGINT }]', 0],
    ['a pause in the output', 'read -p "> " a', '[{ expect: { idle: 100ms } }, { send: a, delay: 5ms }]', 0],
    ['a closed program', 'read -p "> " a', '[{ expect: ">" }]\nfinish: close', 0],
    ['a kept program', 'read -p "> " a', '[{ expect: ">" }]\nfinish: keep', 0],
    ['a failure', 'echo denied; exit 1', '[{ expect: denied, fail: no }]', 1],
    ['an unexpected prompt', 'read -p "Other: " a', '[{ expect: "Name:", send: a }]', 3],
    ['a line longer than the kernel takes', 'read -p "> " a', `[{ expect: ">", send: ${'x'.repeat(5000)} }]`, 0],
  ])('replays a run with %s', async (_, script, steps, code) => {
    const { replay } = await recorded({ script, recipe: `steps: ${steps}\n` }, [], code)
    expect(await replay()).toMatchObject(PASSED)
  })

  test('knows that echo was on', async () => {
    const recipe = 'params: { old: { secret: true } }\nsteps:\n  - expect: "Word:"\n    send: ${{ old }}\n'
    const example = { script: 'read -p "Word: " a', recipe }
    const { replay } = await recorded(example, SECRETS.slice(0, 2), 3)
    expect(await replay()).toMatchObject(PASSED)
    expect((await replay(`${recipe}    visible: true\n`)).code).toBe(1)
  })

  test('does again what a person did at a pause, whose keys are masked', async () => {
    const script = 'read -sp "Code: " a; echo; read -p "Name: " b; echo "$a $b" > out'
    const recipe = 'steps:\n  - { expect: "Name:", yield: { message: Who, into: who }, send: "${{ who }}" }\n'
    const { cwd, file, replay } = prepare({ script, recipe })
    const { terminal } = open([process.execPath, CLI, 'run', 'recipe.yaml', '--cast', 'run.cast'], { cwd })
    for (const [shown, typed] of [
      ['The keyboard is yours', 'sandman\n'],
      ['\nName:', '\x1d'],
      ['Answer', 'kim\n'],
    ]) {
      await untilShown(terminal, shown)
      await TYPISTS.person(terminal, typed)
    }
    expect(await untilExit(terminal)).toEqual({ code: 0 })
    expect(readFileSync(file('out'), 'utf8')).toBe('sandman kim\n')
    const text = readFileSync(file('run.cast'), 'utf8')
    expect(text.match(/(?<="i",").*(?="\]$)/gm).join('')).toBe('***\\rkim\\r')
    expect(text).toContain('waiting \\"strong\\"')
    expect(await replay()).toMatchObject(PASSED)
    const stricter = recipe.replace('into: who', 'into: who, choices: [lee]')
    expect(await replay(stricter)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('refuses the recorded answer'),
    })
  })

  test.runIf(needs('whiptail'))('replays a menu', async () => {
    const recipe = `steps:
  - { expect: { text: Which size, in: screen }, keys: [Down] }
  - { expect: { text: Large, in: selection }, keys: [Enter] }
`
    const { replay } = await recorded({ script: 'whiptail --menu "Which size?" 12 40 2 s Small l Large', recipe })
    expect(await replay()).toMatchObject(PASSED)
    expect((await replay(recipe.replace('Large', 'Small'))).code).toBe(1)
  })

  test('reads a recording with a BOM, CRLF, blank lines and markers of others', async () => {
    const { replay, file } = await recorded(CHANGE, SECRETS)
    const text = readFileSync(file('run.cast'), 'utf8').replace('\n', '\n[0,"m","Chapter one"]\n\n')
    writeFileSync(file('run.cast'), `\ufeff${text.replaceAll('\n', '\r\n')}`)
    expect(await replay()).toMatchObject(PASSED)
  })
})

const HEADER = '{"version":2,"width":80,"height":24}\n'

test.each([
  ['', 'run.cast:1: expected the header of an asciicast v1, v2 or v3 recording'],
  ['{"version":1,"width":80,"height":24}', 'run.cast:1: expected frames such as'],
  [
    '{"version":4,"term":{"cols":80,"rows":24}}\n',
    'run.cast:1: expected the header of an asciicast v1, v2 or v3 recording',
  ],
  [`${HEADER}[0,"o","a"]\n[0.1,"o","b`, 'run.cast:3: expected an event such as'],
  [`${HEADER}[0,"m","format 2"]\n`, 'has recording format 2, and this release reads up to 1'],
  [undefined, 'Cannot read the recording run.cast'],
])('the recording %j is refused', async (text, message) => {
  const { replay, file } = prepare({ script: '', recipe: 'steps: [{ expect: a }]' })
  if (text !== undefined) writeFileSync(file('run.cast'), text)
  expect(await replay()).toMatchObject({ code: 2, stderr: expect.stringContaining(message) })
})
