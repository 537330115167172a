import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Channel } from '../../../src/channel/channel.js'
import { parseRecipe } from '../../../src/engine/recipe/load.js'
import { bindParams } from '../../../src/engine/recipe/params.js'
import { startRun } from '../../../src/engine/run/start.js'
import { SimulatedClock } from '../../../src/terminal/simulated-clock.js'
import { createTerminal } from '../../../src/terminal/terminal.js'
import { scratch } from '../../support/scratch.js'
import { ScriptedProgram } from '../../support/scripted-program.js'

const HOUR = 3_600_000

/** A recipe is YAML, a list of steps or an object. `files` are the recipes that it calls or uses. */
export function load(recipe, files) {
  const textOf = (each) =>
    typeof each === 'string' ? each : JSON.stringify(Array.isArray(each) ? { steps: each } : each, null, 1)
  const folder = files ? scratch() : ''
  for (const [name, each] of Object.entries(files ?? {})) writeFileSync(join(folder, name), textOf(each))
  return parseRecipe(textOf(recipe), join(folder, 'recipe.yaml'))
}

export function openProgram(script) {
  const clock = new SimulatedClock()
  const program = new ScriptedProgram(clock, script)
  return { clock, program, terminal: createTerminal(program, { size: { rows: 24, cols: 80 }, clock }) }
}

/** Runs a recipe against a scripted program in simulated time, until it first stops. */
export async function play(source, script, { params = {}, files, on, within = HOUR, ...options } = {}) {
  const recipe = load(source, files)
  const { clock, program, terminal } = on ?? openProgram(script)
  const run = await startRun(recipe, {
    params: bindParams(recipe, params),
    channel: new Channel(terminal),
    attached: on !== undefined,
    attended: true,
    nonce: 'n0nce',
    ...options,
  })
  const steps = []
  run.on('step', ({ id }) => steps.push(id))
  const untilStopped = async (ms = HOUR) => {
    await clock.advance(ms, () => run.status !== 'running')
    return run.result()
  }
  return {
    run,
    clock,
    program,
    terminal,
    steps,
    untilStopped,
    result: await untilStopped(within),
    resume(resumption) {
      run.resume(resumption)
      return untilStopped()
    },
    async typeByHand(text) {
      run.noteManualInput()
      void terminal.input({ kind: 'text', text })
      await clock.advance(200)
    },
  }
}

/** Asks each question in turn. */
export const asks =
  (...prompts) =>
  async (program) => {
    for (const prompt of prompts) await program.ask(prompt)
  }

export const prints = (text) => (program) => program.print(text)

export const works =
  (text = '') =>
  async (program) => {
    program.print(text)
    await program.sleep(100 * HOUR)
  }
