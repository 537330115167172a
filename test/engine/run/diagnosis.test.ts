import { expect, test } from 'vitest'
import { asks, play } from './support.js'

test('a pause shows the step, its line, what was awaited and the prompt', async () => {
  const source = `params: { who: { default: Ada } }
steps:
  - id: greet
    cases:
      - expect: "Hello \${{ who }}"
      - expect: { regex: '^\\$ $', in: prompt }
      - expect: { exit: [0, 1] }
`
  expect((await play(source, asks('Banner\nLicence? '))).result).toEqual({
    status: 'yielded',
    reason: 'unexpected_prompt',
    message: 'The program waits for input that no pattern covers.',
    step: { id: 'greet', line: 3 },
    awaited: ['"Hello Ada"', '/^\\$ $/ in prompt', 'exit 0 or 1'],
    prompt: 'Licence? ',
    question: { kind: 'text', text: 'Licence?' },
    output: 'Banner\nLicence? ',
    captures: {},
    wall_time_seconds: expect.any(Number),
  })
})

test('the screen is shown while a full-screen program is up', async () => {
  const { result } = await play([{ expect: 'x' }], (program) => program.key('\x1b[?1049h\x1b[2;3Hmenu'))
  expect(result.screen).toBe('\n  menu')
})

test.each([
  ['letter case', [{ expect: 'password:' }], 'Password: ', 'only in letter case from "Password:"'],
  ['spacing', [{ expect: 'Go [y/n]?' }], 'Go  [y/n] ? ', 'only in spacing from "Go  [y/n] ?"'],
  ['spacing in a regex', [{ expect: { regex: 'Name:$' } }], 'Name: ', 'only in spacing'],
  ['a CR', [{ expect: 'one\r\ntwo' }], 'one\ntwo', 'only in spacing'],
  ['a regex as text', [{ expect: 'Port \\d+' }], 'Port 22? ', 'As { regex: ... } it would match'],
  ['text as a regex', [{ expect: { regex: 'ok (y/n)' } }], 'ok (y/n) ', 'As literal text it would match'],
  ['an earlier line', [{ expect: { text: 'Name:', in: 'prompt' } }], 'Name:\n> ', 'not on the last line'],
  ['consumed text', [{ expect: 'two' }, { expect: 'one' }], 'one two', 'already consumed'],
  ['drawing', [{ expect: 'ab cd' }], '\x1b[1;4Hcd\x1b[1;1Hab', 'Use in: screen'],
  ['a later step', [{ expect: 'Name:' }, { id: 'age', expect: 'Age:' }], 'Age: ', 'goto "age"'],
  [
    'a typo',
    [{ expect: 'Install directry:' }],
    'Hello\nInstall directory: ',
    'nearest to "Install directry:" is "Install directory:"',
  ],
  ['on_timeout', [{ expect: 'x', on_timeout: 'continue' }], 'Go? ', 'patient: true'],
])('the hint names %s', async (_, steps, output, hint) => {
  expect((await play(steps, asks(output))).result.hint).toContain(hint)
})

test('the hint names the echo', async () => {
  const { result } = await play([{ expect: '$ ', send: 'echo marker' }, { expect: 'marker' }], asks('$ ', '> '))
  expect(result.hint).toContain('only in the echo')
})

test('the hint names a question that came again', async () => {
  const { result } = await play(
    [{ id: 'port', expect: 'Port:', send: 'x' }, { expect: 'ok' }],
    asks('Port:', 'Bad\nPort:'),
  )
  expect(result.hint).toMatch(/earlier step "port" .* may have been refused/)
})

test('the hint names a false guard', async () => {
  const recipe = {
    params: { pin: { required: false } },
    handlers: [{ if: 'pin', expect: 'PIN:' }],
    steps: [{ expect: 'ok' }],
  }
  expect((await play(recipe, asks('PIN: '))).result.hint).toContain('guard is false: if pin')
})

test('a failure is diagnosed too', async () => {
  const { result } = await play([{ expect: 'saved' }], (program) => program.print('Saved.\n'))
  expect(result).toMatchObject({ reason: 'exited', awaited: ['"saved"'], hint: expect.stringContaining('letter case') })
})
