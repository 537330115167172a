import { describe, expect, test } from 'vitest'
import { followRun } from '../../../src/engine/run/follow.js'
import { host, LOGIN, overHosts, playAll } from './programs.js'
import { play } from './support.js'

const DOWN = expect.stringContaining('255')
const PASSES = { on_fail: 'continue' }
const on = (name) => ({ ...LOGIN, spawn: ['true', name] })
const fleet = (...later) => overHosts(['a', 'down'], PASSES, ...later)
const failureOf = async (...args) => (await playAll(...args)).result.captures.failure

describe('a failure that was let pass', () => {
  const each = { for_each: 'hosts', as: 'host' }

  test.each([
    ['a later run', fleet({ run: on('a') })],
    ['a later list', fleet({ ...each, run: on('a') })],
    ['a later loop', fleet({ ...each, steps: [{ run: on('a') }] })],
    ['a later call', fleet({ call: './other.yaml' })],
    ['a run around it', { steps: [{ run: './fleet.yaml' }, { run: on('a') }] }],
    ['a call around it', { steps: [{ call: './fleet.yaml' }, { run: on('a') }] }],
    [
      'a later run in its loop',
      overHosts(['a', 'down'], { run: undefined, steps: [{ run: LOGIN, ...PASSES }, { run: on('a') }] }),
    ],
  ])('outlasts %s', async (_, recipe) => {
    const files = { 'fleet.yaml': fleet(), 'other.yaml': [{ run: on('a') }] }
    const steps = [...recipe.steps, { if: 'failure', fail: 'Some failed.' }]
    const { result } = await playAll({ ...recipe, steps }, host, { files })
    expect([result.message, result.captures.failure]).toEqual(['Some failed.', [null, DOWN]])
  })

  test('is the failure of the entry whose recipe let it pass', async () => {
    const run = { steps: [{ id: 'inner', run: LOGIN, ...PASSES }] }
    expect(await failureOf(overHosts(['a', 'down'], { run }), host)).toEqual([
      null,
      expect.stringMatching(/^inner: .*255/),
    ])
  })

  test('is kept when the recipe that let it pass then fails', async () => {
    const files = { 'fleet.yaml': fleet({ fail: 'Some failed.' }) }
    const failure = await failureOf([{ run: './fleet.yaml', ...PASSES }], host, { files })
    expect(failure).toMatch(/^Some failed.\nall for down: .*255/)
  })

  test('shares its entry with a later one for the same item, and others follow the list', async () => {
    const recipe = fleet({ ...each, run: on('down'), ...PASSES }, { id: 'last', run: on('down'), ...PASSES })
    expect(await failureOf(recipe, host)).toEqual([
      DOWN,
      expect.stringMatching(/255.*\n.*255/),
      expect.stringMatching(/^last: /),
    ])
  })

  test.each([
    [
      ['a', 'late'],
      [null, null],
    ],
    [
      ['down', 'late'],
      [DOWN, null],
    ],
  ])('goes when the same step succeeds for the same item of %j', async (hosts, failure) => {
    const recipe = overHosts(hosts, PASSES, { if: 'failure', goto: 'all', max: 2, on_max: 'continue' })
    expect(await failureOf(recipe, host)).toEqual(failure)
  })

  test('is not that of a fallback, which the next run replaces', async () => {
    const steps = [
      { run: on('down'), on_fail: { goto: 'other' } },
      { id: 'other', run: on('a') },
    ]
    expect(await failureOf(steps, host)).toBeUndefined()
  })
})

describe('a host that did not get to its end', () => {
  const [CUT, NEVER] = [expect.stringContaining('cut off'), 'It was never started.']

  test.each([
    ['another fails', overHosts(['down', 'slow', 'c'], { parallel: 2 }), [DOWN, CUT, NEVER]],
    ['the deadline passes', { ...overHosts(['a', 'slow', 'c']), deadline: '3s' }, [null, CUT, NEVER]],
    ['that of a run around it passes', { steps: [{ run: './slow.yaml' }], deadline: '3s' }, [null, CUT, NEVER]],
  ])('says so when %s', async (_, recipe, failure) => {
    expect(await failureOf(recipe, host, { files: { 'slow.yaml': overHosts(['a', 'slow', 'c']) } })).toEqual(failure)
  })

  test('has not failed at a pause, until that is given up', async () => {
    const { run, result } = await playAll(overHosts(['a', 'odd', 'c']), host)
    expect(result.captures.failure).toEqual([null, null, null])
    const { status, captures } = await followRun(run, new AbortController().signal)
    expect([status, captures.failure]).toEqual([
      'yielded',
      [null, expect.stringMatching(/cut off.*Trust it\?$/), NEVER],
    ])
  })
})

describe('a host that asks', () => {
  const NEVER_PAUSES = { ...PASSES, timeout: 'none', patient: true, run: { ...LOGIN, deadline: '10m' } }
  const remote = (ask) => async (program) => {
    program.sign = 'weak'
    await ask(program)
  }

  test('fails alone where nobody can resume it, and the rest have their turn', async () => {
    const { result } = await playAll(overHosts(['odd', 'b'], PASSES), host, { attended: false })
    expect(result.captures).toEqual({ seen: [null, 'b'], failure: [expect.stringMatching(/Trust it\?$/), null] })
  })

  test.each([
    ['Current password:', 5, remote((program) => program.askSecret('Current password: '))],
    ['Reboot now? [y/N]', 5, remote((program) => program.ask('Reboot now? [y/N] '))],
    ['Colour:', 5, (program) => program.ask('Colour: ')],
    ['Stopping database:', 600, remote((program) => program.ask('Stopping database: '))],
  ])('%j in a step that never pauses fails after %i s, and is quoted', async (question, seconds, script) => {
    const { result } = await playAll(overHosts(['a'], NEVER_PAUSES), script)
    expect(result.captures.failure).toEqual([expect.stringContaining(`: ${question}`)])
    expect(result.wall_time_seconds).toBeGreaterThanOrEqual(seconds)
    expect(result.wall_time_seconds).toBeLessThan(seconds + 3)
  })

  test('is left to go on by itself where its own step is patient', async () => {
    const run = { spawn: ['true', 'a'], steps: [{ expect: 'never', patient: true }], deadline: '1m' }
    const { result } = await playAll(overHosts(['a'], { ...NEVER_PAUSES, run }), (program) =>
      program.ask('Skip? [y/N] '),
    )
    expect(result.captures.failure).toEqual(['The run passed its deadline of 60s. The program was asking: Skip? [y/N]'])
  })
})

describe('when terminals run out', () => {
  test('the rest of a list waits for one', async () => {
    const { result, mostAlive } = await playAll(overHosts([...'abcde'], { parallel: 5 }), host, { terminals: 2 })
    expect([result.captures.seen, mostAlive()]).toEqual([[...'abcde'], 2])
  })

  test('programs that could only wait for each other fail', async () => {
    const run = { spawn: ['true', 'slow'], steps: [{ run: LOGIN }], finish: 'close' }
    const failure = await failureOf(overHosts(['a'], { run, ...PASSES }), host, { terminals: 1 })
    expect(failure).toEqual([expect.stringContaining('pseudo-terminal')])
  })
})

test('the limit on lists of captures holds for a list of programs', async () => {
  const run = { spawn: ['true', '${{ host }}'], steps: [{ expect: { exit: 0 }, capture: 'all' }] }
  const prints = (program) => program.print(`${'x'.repeat(79)}\n`.repeat(75_000))
  const { result } = await playAll(overHosts([...'abcd'], { run, ...PASSES }), prints)
  expect([result.reason, result.captures.all.map(Boolean)]).toEqual(['limit', [true, true, false, false]])
  expect(result.captures.failure.slice(2)).toEqual([expect.stringContaining('limit'), 'It was never started.'])
})

describe('a long group', () => {
  const inReads = (text) => async (program) => {
    for (let at = 0; at < text.length; at += 30_000) {
      program.print(text.slice(at, at + 30_000))
      await program.sleep(1)
    }
  }
  const LINE = 'ab'.repeat(75_000)
  const LINES = `${'c'.repeat(63)}\n`.repeat(2000)

  test.each([
    ['(?<b>\\S+)\\n', `${LINE}\n`, LINE],
    ['key= (?<b>\\S+)\\n', `key= ${LINE}\n`, LINE],
    ['(?s)BEGIN\\n(?<b>.*?)END', `BEGIN\n${LINES}END BEGIN\nshort END`, LINES],
    ['(?s)BEGIN\\n(?<b>.*?)END', `BEGIN\n${LINES}END done`, LINES],
  ])('is whole for %s', async (regex, printed, group) => {
    const { result } = await play([{ cases: [{ expect: { regex } }, { expect: 'done' }] }], inReads(printed))
    expect([result.status, result.captures.b?.length, result.captures.b === group]).toEqual([
      'completed',
      group.length,
      true,
    ])
  })

  test('fails the run once its start is no longer kept', async () => {
    const { result } = await play([{ expect: { regex: '(?<b>\\S+)\\n' } }], inReads(`${LINE.repeat(8)}\n`))
    expect([result.reason, result.captures]).toEqual(['limit', {}])
  })
})

describe('output that is no longer kept', () => {
  const flood = async (program, parts) => {
    for (let part = 0; part < parts; part++) {
      program.print(`${'x'.repeat(999)}\n`.repeat(500))
      await program.sleep(1)
    }
  }

  test('stops a run whose pause has lost it, before any pattern is tried on the rest', async () => {
    const recipe = { handlers: [{ expect: 'FATAL', fail: 'It broke.' }], steps: [{ yield: 'Go?' }, { expect: 'done' }] }
    const played = await play(recipe, async (program) => {
      await program.sleep(5000)
      program.print('FATAL\n')
      await flood(program, 36)
      program.print('done\n')
    })
    await played.clock.advance(10_000)
    expect(await played.resume()).toMatchObject({ status: 'yielded', message: expect.stringContaining('than is kept') })
    expect((await played.resume()).status).toBe('completed')
  })

  test("is marked in a handler's capture", async () => {
    const recipe = { handlers: [{ expect: { exit: 0 }, capture: 'log', done: true }], steps: [{ expect: 'never' }] }
    const { result } = await play(recipe, (program) => flood(program, 6))
    expect(result.captures.log.slice(0, 37)).toBe('[earlier output was over the limit]\nx')
  })
})
