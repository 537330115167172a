import { describe, expect, test } from 'vitest'
import { HOUR, host, LOGIN, overHosts, playAll } from './programs.js'

describe('a list of programs', () => {
  test('gives captures in the order of the list, whichever ends first', async () => {
    const { result, alive } = await playAll(overHosts(['slow', 'a', 'b'], { parallel: 3 }), host)
    expect(result).toMatchObject({
      status: 'completed',
      captures: { seen: ['slow', 'a', 'b'], failure: [null, null, null] },
    })
    expect(alive()).toEqual([])
  })

  test.each([
    [undefined, 1, 8],
    [4, 4, 2],
    [50, 8, 1],
  ])('with parallel %s runs %i at a time', async (parallel, atOnce, rounds) => {
    const { result, mostAlive } = await playAll(overHosts([...'abcdefgh'], { parallel }), host)
    expect([mostAlive(), Math.floor(result.wall_time_seconds)]).toEqual([atOnce, rounds])
  })

  test('may be empty', async () => {
    const { result } = await playAll(overHosts([], { parallel: 3 }), host)
    expect(result).toMatchObject({ status: 'completed', captures: { seen: [], failure: [] } })
  })

  test('reports its progress', async () => {
    const { progress } = await playAll(overHosts(['a', 'down'], { on_fail: 'continue' }), host)
    expect(progress).toEqual([0, 1, 2].map((done) => ({ done, failed: Number(done === 2), total: 2 })))
  })

  test('has its guard and its words checked for each entry', async () => {
    const step = { parallel: 2, unless: { host: 'b' }, say: 'trying ${{ host }}' }
    const { result } = await playAll(overHosts(['a', 'b', 'c'], step), host)
    expect(result).toMatchObject({ message: 'trying a\ntrying c', captures: { seen: ['a', null, 'c'] } })
  })
})

describe('a failure', () => {
  test('fails the run, says whose it is, ends the others and starts no more', async () => {
    const { result, alive, started } = await playAll(overHosts(['slow', 'down', 'c'], { parallel: 2 }), host)
    expect(result).toMatchObject({ status: 'failed', reason: 'exited', exit_code: 255 })
    expect(result.message).toBe('all for down: The program exited with code 255 during this wait.')
    expect([started.length, alive()]).toEqual([2, []])
  })

  test('with on_fail: continue costs the others nothing', async () => {
    const { result } = await playAll(overHosts(['a', 'down', 'c'], { on_fail: 'continue' }), host)
    expect(result).toMatchObject({
      status: 'completed',
      captures: { seen: ['a', null, 'c'], failure: [null, expect.stringContaining('255'), null] },
    })
  })

  test('may jump to a step that reads it', async () => {
    const steps = [
      { run: { spawn: ['true', 'down'], steps: [] }, on_fail: { goto: 'mend' } },
      { fail: 'not here' },
      { id: 'mend', say: 'because: ${{ failure }}' },
    ]
    const { result } = await playAll(steps, host)
    expect(result).toMatchObject({ status: 'completed', message: 'because: The program exited with code 255.' })
  })

  test('is forgotten once a later try of the step succeeds', async () => {
    const steps = [{ id: 'try', run: { ...LOGIN, spawn: ['true', 'late'] }, on_fail: { goto: 'try' } }]
    const { result } = await playAll(steps, host)
    expect([result.status, result.captures.seen, result.captures.failure ?? null]).toEqual(['completed', 'late', null])
  })

  test('to start a program is a failure like any other', async () => {
    const run = { ...LOGIN, requires: ['no-such-program-anywhere'] }
    const { result } = await playAll(overHosts(['a'], { run, on_fail: 'continue' }), host)
    expect(result.captures.failure).toEqual([expect.stringContaining('no-such-program-anywhere')])
  })
})

describe('retry', () => {
  test.each([
    [2, 'completed', 3],
    [1, 'failed', 2],
  ])('%i times ends %s after %i tries', async (times, status, tries) => {
    const { result, started } = await playAll(overHosts(['late'], { retry: { times, delay: '2s' } }), host)
    expect([result.status, started.length]).toEqual([status, tries])
    expect(started[1].at - started[0].at).toBeGreaterThanOrEqual(2000)
  })

  const SIGN_IN = { spawn: ['true', 'a'], steps: [{ expect: 'Password: ', send: '${{ password }}' }] }
  test.each([
    ['itself', SIGN_IN],
    ['through a run of its own', { steps: [{ run: SIGN_IN }] }],
  ])('leaves out a run that has typed a secret %s', async (_, run) => {
    const recipe = { params: { password: { secret: true } }, steps: [{ run, retry: { times: 3 } }] }
    const refuses = async (program) => {
      program.print(`${await program.askSecret('Password: ')} is wrong\n`)
      program.exit(1)
    }
    const { result, started } = await playAll(recipe, refuses, { params: { password: 'hunter22' } })
    expect(result).toMatchObject({ status: 'failed', output: expect.stringContaining('*** is wrong') })
    expect([started.length, result.hint]).toEqual([1, expect.stringContaining('it had typed a secret')])
  })
})

describe('a pause inside', () => {
  test('is shown one at a time, while the others go on', async () => {
    const played = await playAll(overHosts(['odd1', 'odd2', 'slow'], { parallel: 3 }), host)
    expect(played.result).toMatchObject({ status: 'yielded', reason: 'unexpected_prompt', prompt: 'Trust it? ' })
    expect(played.result.message).toMatch(/^all for odd1: /)
    await played.clock.advance(10_000)
    expect(played.alive()).toEqual(['odd1', 'odd2'])
    expect((await played.resume({ answer: 'yes' })).message).toMatch(/^all for odd2: /)
    const result = await played.resume({ answer: 'no' })
    expect(result).toMatchObject({ status: 'completed', captures: { seen: ['odd1', 'odd2', 'slow'] } })
    expect(['odd1', 'odd2'].map(played.typedInto)).toEqual(['yes\rada\r', 'no\rada\r'])
  })

  test('takes typing by hand, into that program', async () => {
    const { run, clock, resume, typedInto } = await playAll(overHosts(['a', 'odd'], { parallel: 2 }), host)
    run.noteManualInput()
    void run.terminal.input({ kind: 'text', text: 'sure\n' })
    await clock.advance(500)
    expect((await resume()).status).toBe('completed')
    expect(typedInto('odd')).toBe('sure\rada\r')
  })

  test('may be left by a goto, which ends the programs', async () => {
    const { resume, alive } = await playAll(overHosts(['odd', 'slow'], { parallel: 2 }, { id: 'on', say: 'on' }), host)
    expect(await resume({ goto: 'on' })).toMatchObject({ status: 'completed', message: 'on' })
    expect(alive()).toEqual([])
  })

  test('with nobody to resume it lets the others finish first', async () => {
    const { result } = await playAll(overHosts(['odd', 'slow', 'c'], { parallel: 2 }), host, { attended: false })
    expect(result).toMatchObject({ status: 'yielded', captures: { seen: [null, 'slow', 'c'] } })
  })

  test('that is a yield takes its answer', async () => {
    const run = {
      spawn: ['true', 'a'],
      steps: [{ expect: 'Name: ', yield: { message: 'Who?', into: 'who' }, send: '${{ who }}' }],
    }
    const played = await playAll([{ run }], host)
    expect(played.run.needsAnswer).toBe(true)
    expect(() => played.run.resume()).toThrow('needs an answer')
    expect(await played.resume({ answer: 'grace' })).toMatchObject({ status: 'completed', captures: { who: 'grace' } })
  })
})

describe('the run around them', () => {
  test.each([
    ['an abort', {}, (run) => void run.abort(), 'killed'],
    ['its deadline', { deadline: '600ms' }, () => {}, 'deadline'],
  ])('ends every program at %s', async (_, top, stop, reason) => {
    const played = await playAll({ ...overHosts([...'abc'], { parallel: 2 }), ...top }, host, { within: 500 })
    stop(played.run)
    expect(await played.untilStopped()).toMatchObject({ status: 'failed', reason })
    await played.clock.advance(HOUR)
    expect([played.alive(), played.started.map(({ program }) => program.received)]).toEqual([[], ['', '']])
  })

  test.each([
    ['held', (run) => run.hold(), (run) => run.goOn()],
    ['paused', (run) => run.pause(), (run) => run.resume()],
  ])('types and starts nothing while it is %s', async (_, stop, goOn) => {
    const played = await playAll(overHosts([...'abc'], { parallel: 2 }), host, { within: 500 })
    stop(played.run)
    await played.clock.advance(HOUR)
    expect(played.started.map(({ program }) => program.received)).toEqual(['', ''])
    goOn(played.run)
    expect(await played.untilStopped()).toMatchObject({ status: 'completed', captures: { seen: [...'abc'] } })
  })

  test('fetches a one-time code, types it and never shows it', async () => {
    const fetch = { spawn: ['true', 'generator'], steps: [{ expect: { regex: '(?<code>\\d{6})' } }] }
    const recipe = {
      spawn: ['true', 'login'],
      steps: [
        { expect: 'Code: ', run: fetch, secret: true },
        { send: '${{ code }}', say: 'typing ${{ code }}' },
      ],
    }
    const script = async (program, name) =>
      program.print(name === 'login' ? `got ${await program.askSecret('Code: ')}\n` : '424242\n')
    const { result, typedInto, started } = await playAll(recipe, script)
    expect(result).toMatchObject({ status: 'completed', captures: { code: '***' }, masked: ['code'] })
    expect([typedInto('login'), started[1].launching.printsSecret]).toEqual(['424242\r', true])
    expect(JSON.stringify(result)).not.toContain('424242')
  })

  test('runs a recipe from a file, with parameters of its own', async () => {
    const files = { 'login.yaml': { params: { host: { required: true } }, ...LOGIN } }
    const recipe = overHosts(['a', 'b'], { run: './login.yaml', with: { host: '${{ host }}x' } })
    expect((await playAll(recipe, host, { files })).result.captures.seen).toEqual(['ax', 'bx'])
  })
})
