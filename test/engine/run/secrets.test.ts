import { expect, test } from 'vitest'
import { asks, play } from './support.js'

const SECRET = 'tr0ub4dor-horse'
const withSecret = (recipe, script, options) =>
  play({ params: { password: { secret: true } }, ...recipe }, script, { params: { password: SECRET }, ...options })
const login = { expect: 'Password:', send: '${{ password }}' }

test('a secret is typed once echo is off, and masked wherever it comes back', async () => {
  const steps = [
    login,
    { expect: { regex: 'got (?<word>.+)\\n' }, capture: 'log', fail: '${{ word }} ${{ password }}' },
  ]
  const { result, program } = await withSecret({ steps }, async (program) => {
    program.print('Password: ')
    await program.sleep(200)
    const typed = await program.askSecret('')
    await program.ask(`${typed}\ngot ${typed}\n${typed}> `)
  })
  expect(program.received).toBe(`${SECRET}\r`)
  expect(result).toMatchObject({ message: '*** ***', captures: { word: '***', log: '***' }, prompt: '***> ' })
  expect(JSON.stringify(result)).not.toContain('tr0u')
})

test('with echo on the run pauses, and tries again at the resume', async () => {
  const played = await withSecret({ steps: [login] }, asks('Password: '))
  expect(played.result).toMatchObject({
    status: 'yielded',
    reason: 'echo_on',
    hint: expect.stringContaining('visible'),
  })
  expect(played.program.received).toBe('')
  played.program.modes.echo = false
  expect((await played.resume()).status).toBe('completed')
})

test('echo that goes off a moment after the prompt counts as off', async () => {
  const { result, program } = await withSecret({ steps: [login] }, async (program) => {
    program.print('Password: ')
    await program.sleep(200)
    await program.askSecret('')
  })
  expect([result.status, program.received]).toEqual(['completed', `${SECRET}\r`])
})

test('so does echo that goes off while the system is asked whether the program reads', async () => {
  const { result } = await withSecret({ steps: [login] }, async (program) => {
    const listening = program.listening.bind(program)
    program.listening = () => {
      if (listening()) program.modes = { canonical: true, echo: false }
      return listening()
    }
    program.print('Password: ')
    await program.sleep(1000)
    await program.ask()
  })
  expect(result.status).toBe('completed')
})

test('`visible` allows it, and the echo is masked', async () => {
  const { result } = await withSecret({ steps: [{ ...login, visible: true }] }, asks('Password: '))
  expect(result).toMatchObject({ status: 'completed', output: 'Password: ***\n' })
})

test.each([
  ['with no match', [{ send: '${{ password }}' }]],
  ['after other input', [{ expect: 'Password:', keys: ['Tab'] }, { send: '${{ password }}' }]],
  [
    'after a match on output from before other input',
    [
      { expect: 'Pass', keys: ['Tab'] },
      { ...login, expect: 'word:' },
    ],
  ],
])('it is not typed %s, though echo is off', async (_, steps) => {
  const { result, program } = await withSecret({ steps }, (program) => program.askSecret('Password: '))
  expect(result.reason).toBe('echo_on')
  expect(program.received).not.toContain(SECRET)
})

const asksForever = async (program) => {
  for (;;) await program.askSecret('Password: ')
}

test.each([
  [undefined, 1],
  [2, 2],
])('with max %s it is typed %i times', async (max, times) => {
  const { result, program } = await withSecret(
    { handlers: [{ ...login, max }], steps: [{ expect: 'in' }] },
    asksForever,
  )
  expect([result.reason, program.received]).toEqual(['limit', `${SECRET}\r`.repeat(times)])
})

test('secrecy passes into a call, and calling again does not type it again', async () => {
  const files = { 'c.yaml': { params: { password: {} }, steps: [login] } }
  const steps = [{ id: 'retry', call: './c.yaml', with: { password: '${{ password }}' }, goto: 'retry' }]
  const { result, program } = await withSecret({ steps }, asksForever, { files })
  expect([result.reason, program.received]).toEqual(['limit', `${SECRET}\r`])
})

test('a result taken while a secret is half printed does not show the half', async () => {
  const played = await withSecret({ steps: [{ expect: 'END' }], timeout: 1 }, async (program) => {
    program.print(`key ${SECRET.slice(0, 9)}`)
    await program.sleep(1500)
    program.print(`${SECRET.slice(9)}\nEND`)
  })
  expect(JSON.stringify(played.result)).not.toContain('tr0u')
  expect((await played.resume()).output).toBe('key ***\nEND')
})
