import { describe, expect, test } from 'vitest'
import { asks, play } from './support.js'

const STEPS = [
  { expect: 'One? ', send: '1' },
  { expect: 'Two? ', send: '2' },
]

async function slowly(program) {
  await program.ask('One? ')
  await program.sleep(1000)
  await program.ask('Two? ')
}

describe('a held run', () => {
  test('types nothing until it goes on, however long that takes', async () => {
    const { run, clock, program, untilStopped } = await play(STEPS, slowly, { within: 500 })
    run.hold()
    await clock.advance(3_600_000)
    expect([run.status, program.received]).toEqual(['running', '1\r'])
    run.goOn()
    expect([(await untilStopped()).status, program.received]).toEqual(['completed', '1\r2\r'])
  })

  test('stops in the middle of a step', async () => {
    const steps = [{ expect: 'One? ', send: 'abcdefgh', delay: '100ms' }]
    const { run, clock, program, untilStopped } = await play(steps, asks('One? '), { within: 350 })
    run.hold()
    const typed = program.received
    await clock.advance(60_000)
    expect(program.received).toBe(typed)
    run.goOn()
    expect([(await untilStopped()).status, program.received]).toEqual(['completed', 'abcdefgh\r'])
  })

  test('does not type into a question that came after its own', async () => {
    const givesUp = async (program) => {
      await program.sleep(1000)
      program.print('One? ')
      await program.sleep(5000)
      await program.ask('\nDelete? ')
    }
    const { run, clock, program, untilStopped } = await play(STEPS, givesUp, { within: 500 })
    run.hold()
    await clock.advance(60_000)
    run.goOn()
    expect([(await untilStopped()).status, program.received]).toEqual(['yielded', ''])
  })
})

test('a run that is paused for somebody who types nothing goes on where it was', async () => {
  const { run, clock, program, resume } = await play(STEPS, slowly, { within: 500 })
  run.pause('The person has the keyboard.')
  await clock.advance(60_000)
  expect(run.result()).toMatchObject({ reason: 'manual_input', message: 'The person has the keyboard.' })
  expect([(await resume()).status, program.received]).toEqual(['completed', '1\r2\r'])
})

describe('a pause on a weak sign', () => {
  const FLASH = [{ expect: 'done' }, { expect: 'Boot? ', send: 'y' }]

  /** Behind a relay, which always seems to read. */
  async function erases(program) {
    program.inputWait = () => 'weak'
    program.modes = { canonical: false, echo: false }
    program.print('Erasing flash: ')
    await program.sleep(8000)
    await program.ask('done\nBoot? ')
  }

  test('clears itself when the awaited text arrives', async () => {
    const { run, result, clock, program } = await play(FLASH, erases)
    expect(result).toMatchObject({ status: 'yielded', reason: 'unexpected_prompt' })
    let resumes = 0
    run.on('resume', () => resumes++)
    await clock.advance(60_000)
    expect([run.status, resumes, program.received]).toEqual(['completed', 1, 'y\r'])
  })

  test.each([
    ['has typed', ({ typeByHand }) => typeByHand('x')],
    ['has taken the keyboard', ({ run }) => run.pause()],
  ])('stays once somebody %s', async (_, step) => {
    const played = await play(FLASH, erases)
    await step(played)
    await played.clock.advance(60_000)
    expect([played.run.status, played.program.received]).toEqual(['yielded', expect.not.stringContaining('y')])
  })
})

describe('a secret that the run learns', () => {
  test('from a capture is masked in all that follows', async () => {
    const steps = [
      { expect: { regex: 'token (?<token>\\w+)\\n' }, secret: true },
      { expect: 'Token: ', send: '${{ token }}', say: 'using ${{ token }}' },
    ]
    const { result, program } = await play(steps, (program) => program.askSecret('token s3cr3tt\nToken: '))
    expect(result).toMatchObject({ status: 'completed', message: 'using ***', masked: ['token'] })
    expect([program.received, JSON.stringify(result).includes('s3cr3tt')]).toEqual(['s3cr3tt\r', false])
  })

  test('from a yield is typed only with echo off', async () => {
    const steps = [{ expect: 'PIN: ', yield: { message: 'The PIN, please', secret: true } }]
    const hidden = await play(steps, async (program) => program.print(await program.askSecret('PIN: ')))
    expect(hidden.run.secretRequest).toBe('The PIN, please')
    expect(await hidden.resume({ answer: '975313' })).toMatchObject({ status: 'completed', output: 'PIN: \n***' })

    const shown = await play(steps, asks('PIN: '))
    expect([(await shown.resume({ answer: '975313' })).reason, shown.program.received]).toEqual(['echo_on', ''])
  })
})
