import { describe, expect, test } from 'vitest'
import { asks, openProgram, play, works } from './support.js'

const overwrite = [
  {
    expect: 'Overwrite?',
    yield: { message: 'Replace it?', into: 'answer', choices: ['y', 'n'] },
    send: '${{ answer }}',
    steps: [{ say: 'nested' }],
    goto: 'name',
  },
  { fail: 'skipped' },
  { id: 'name', expect: 'Name?', send: 'Ada' },
]

describe('a yield', () => {
  test('pauses with the question, and the answer is kept and typed', async () => {
    const played = await play(overwrite, asks('Overwrite? [y/n] ', 'Name?'))
    expect(played.result).toMatchObject({
      reason: 'asked',
      message: 'Replace it?',
      choices: ['y', 'n'],
      prompt: 'Overwrite? [y/n] ',
    })
    expect(played.run.needsAnswer).toBe(true)
    expect(await played.resume({ answer: 'n' })).toMatchObject({
      status: 'completed',
      message: 'nested',
      captures: { answer: 'n' },
    })
    expect(played.program.received).toBe('n\rAda\r')
  })

  test.each([
    ['yes', 'y'],
    ['No', 'n'],
  ])('takes %s for the choice %s', async (answer, choice) => {
    const played = await play(overwrite, asks('Overwrite?', 'Name?'))
    expect((await played.resume({ answer })).captures).toEqual({ answer: choice })
    expect(played.program.received).toBe(`${choice}\rAda\r`)
  })

  test('stays paused for a missing or wrong answer, or an unknown step', async () => {
    const { run } = await play(overwrite, asks('Overwrite?'))
    expect(() => run.resume()).toThrow('The run needs an answer to: Replace it? Choices: y, n.')
    expect(() => run.resume({ answer: 'maybe' })).toThrow('"maybe" is not a choice. Choices: y, n.')
    expect(() => run.resume({ goto: 'nane' })).toThrow('Did you mean "name"?')
    expect(run.status).toBe('yielded')
  })

  test('that was answered by hand loses its act, and goes on at its go part', async () => {
    const played = await play(overwrite, asks('Overwrite?', 'Name?'))
    await played.typeByHand('y\n')
    expect(await played.resume()).not.toHaveProperty('message')
    expect(played.program.received).toBe('y\rAda\r')
  })

  test('without `into` types no answer', async () => {
    const played = await play([{ expect: 'Ready?', yield: 'Plug it in', send: 'go' }], asks('Ready?'))
    expect((await played.resume({ answer: 'done' })).hint).toContain('took no answer')
    expect(played.program.received).toBe('go\r')
  })

  test.each(['\nToo slow.\nName?', '\nNext file.\nOverwrite?'])(
    'types nothing once the program has gone on to %j',
    async (next) => {
      const played = await play(overwrite, asks('Overwrite?'))
      played.program.print(next)
      expect((await played.resume({ answer: 'y' })).hint).toContain('had left that prompt')
      expect(played.program.received).not.toContain('y')
    },
  )

  test('still types when the prompt was only drawn again', async () => {
    const played = await play(overwrite, asks('Overwrite?', 'Name?'))
    played.program.print('\r\x1b[KOverwrite?')
    expect((await played.resume({ answer: 'y' })).status).toBe('completed')
  })
})

describe('an unexpected prompt', () => {
  const steps = [{ expect: 'Name?', send: 'Ada' }]

  test('takes an answer, typed with Enter', async () => {
    const played = await play(steps, asks('Licence? ', 'Name?'))
    expect(() => played.run.resume({ answer: '\x03' })).toThrow('control characters')
    expect((await played.resume({ answer: 'yes' })).status).toBe('completed')
    expect(played.program.received).toBe('yes\rAda\r')
  })

  test('can be answered by hand, and what follows is matched', async () => {
    const played = await play(steps, asks('Licence? ', 'Name?'))
    await played.typeByHand('yes\n')
    expect(await played.resume({ answer: 'yes' })).toMatchObject({
      status: 'completed',
      hint: expect.stringContaining('not typed'),
    })
    expect(played.program.received).toBe('yes\rAda\r')
  })

  test('output from before the last manual input is never matched', async () => {
    const played = await play(steps, asks('Licence? ', 'Name?', 'Age?'))
    await played.typeByHand('yes\n')
    await played.typeByHand('Bo\n')
    expect(await played.resume()).toMatchObject({
      reason: 'unexpected_prompt',
      hint: expect.stringContaining('already consumed'),
    })
    expect(played.program.received).toBe('yes\rBo\r')
  })

  test('output and exit are kept for the resume', async () => {
    const played = await play([{ expect: { regex: 'id (?<id>\\d)' } }], async (program) => {
      await program.ask('Licence? ')
      program.print(`id 7\n${'log\n'.repeat(500_000)}`)
    })
    await played.typeByHand('yes\n')
    expect(await played.resume()).toMatchObject({ status: 'completed', captures: { id: '7' }, exit_code: 0 })
  })
})

describe('input during a live run', () => {
  test('pauses it, and a step that was waiting keeps waiting', async () => {
    const played = await play([{ expect: 'Name?', patient: true, send: 'Ada' }], asks('Hm? ', 'Name?'), {
      within: 1000,
    })
    await played.typeByHand('x\n')
    expect(played.run.result()).toMatchObject({ status: 'yielded', reason: 'manual_input' })
    expect(played.program.received).toBe('x\r')
    expect((await played.resume()).status).toBe('completed')
  })

  test('stops what the run was typing', async () => {
    const played = await play([{ expect: '?', send: 'abcdef', delay: '1s' }], asks('?'), { within: 1500 })
    await played.typeByHand('!\n')
    await played.clock.advance(10_000)
    expect((await played.resume()).status).toBe('completed')
    expect(played.program.received).toBe('ab!\r')
  })
})

describe('goto at a resume', () => {
  const recipe = {
    params: { items: { default: ['a'] } },
    steps: [
      { yield: { message: '?', into: 'x' } },
      { id: 'each', for_each: 'items', steps: [{ id: 'inner', say: '${{ item }}' }] },
      { id: 'sub', call: './c.yaml', with: { word: 'given' } },
    ],
    finish: 'keep',
  }
  const files = { 'c.yaml': { params: { word: {} }, steps: [{ say: 'first' }, { say: '${{ word }}' }] } }

  test.each([
    ['each', 'a\nfirst\ngiven'],
    ['sub/steps.2', 'given'],
    ['finish', undefined],
  ])('takes %s', async (goto, message) => {
    const result = await (await play(recipe, works(), { files })).resume({ goto })
    expect([result.status, result.message]).toEqual(['completed', message])
  })

  test('refuses the inside of a loop that is not running', async () => {
    const { run } = await play(recipe, works(), { files })
    expect(() => run.resume({ goto: 'inner' })).toThrow('Go to "each"')
  })
})

describe('a run on a live terminal', () => {
  const openAt = async (...prompts) => {
    const on = openProgram(asks(...prompts))
    void on.terminal.input({ kind: 'text', text: 'by hand\n' })
    await on.clock.advance(1000)
    return on
  }

  test('sees the current prompt, and keeps the program', async () => {
    const on = await openAt('old> ', 'new> ', 'next> ')
    const { result } = await play([{ expect: { regex: '(?<which>\\w+)> ' }, send: '${{ spawned }}' }], undefined, {
      on,
    })
    expect(result).toMatchObject({ status: 'completed', captures: { which: 'new' } })
    expect([on.program.received, on.program.closed]).toEqual(['by hand\rfalse\r', false])
  })

  test('leaves the program when it fails', async () => {
    const on = await openAt('> ', '> ')
    expect((await play([{ fail: 'no' }], undefined, { on })).result.status).toBe('failed')
    expect(on.program.closed).toBe(false)
  })
})
