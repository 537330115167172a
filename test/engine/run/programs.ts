import { bindParams } from '../../../src/engine/recipe/params.js'
import { startRun } from '../../../src/engine/run/start.js'
import { NoPtyError } from '../../../src/terminal/errors.js'
import { SimulatedClock } from '../../../src/terminal/simulated-clock.js'
import { createTerminal } from '../../../src/terminal/terminal.js'
import { ScriptedProgram } from '../../support/scripted-program.js'
import { load } from './support.js'

export const HOUR = 3_600_000

/** Each program that the recipe starts is `script`, which is given the last word of its command line. */
export async function playAll(
  source,
  script,
  { params = {}, files, attended = true, within = HOUR, terminals = Infinity } = {},
) {
  const recipe = load(source, files)
  const clock = new SimulatedClock()
  const started = []
  const alive = () => started.filter(({ terminal }) => !terminal.exit).map(({ name }) => name)
  let mostAlive = 0
  const open = ({ argv }, launching) => {
    if (alive().length >= terminals) throw new NoPtyError('cannot open a pseudo-terminal')
    const name = argv.at(-1)
    const tries = started.filter((each) => each.name === name).length
    const program = new ScriptedProgram(clock, (self) => script(self, name, tries))
    const { secrets } = launching
    const terminal = createTerminal(program, { size: { rows: 24, cols: 80 }, clock, secrets })
    started.push({ name, program, terminal, launching, at: clock.now() })
    mostAlive = Math.max(mostAlive, alive().length)
    return terminal
  }
  const launcher = { open, clock, cwd: process.cwd(), env: process.env }
  const run = await startRun(recipe, { params: bindParams(recipe, params), attended, launcher })
  const progress = []
  run.on('progress', (each) => progress.push(each))
  const untilStopped = async (ms = HOUR) => {
    await clock.advance(ms, () => run.status !== 'running')
    return run.result()
  }
  const result = await untilStopped(within)
  const resume = (resumption) => {
    run.resume(resumption)
    return untilStopped()
  }
  const typedInto = (name) => started.findLast((each) => each.name === name).program.received
  return { run, clock, result, resume, untilStopped, started, alive, progress, typedInto, mostAlive: () => mostAlive }
}

export const LOGIN = {
  spawn: ['true', '${{ host }}'],
  steps: [{ expect: 'Name: ', send: 'ada' }, { expect: { regex: 'on (?<seen>\\w+)\\n' } }],
}

export const overHosts = (hosts, step, ...later) => ({
  params: { hosts: { type: 'list', default: hosts } },
  steps: [{ id: 'all', for_each: 'hosts', as: 'host', run: LOGIN, ...step }, ...later],
})

/** A host's name says how it behaves. */
export async function host(program, name, tries) {
  if (name.startsWith('down') || (name === 'late' && tries < 2)) program.exit(255)
  await program.sleep(name === 'slow' ? 5000 : 1000)
  if (name.startsWith('odd')) await program.ask('Trust it? ')
  await program.ask('Name: ')
  program.print(`on ${name}\n`)
}
