import { expect, onTestFinished } from 'vitest'
import { Channel } from '../../../src/channel/channel.js'
import { loadRecipe } from '../../../src/engine/recipe/load.js'
import { bindParams } from '../../../src/engine/recipe/params.js'
import { startRun } from '../../../src/engine/run/start.js'
import { openTerminal } from '../../../src/terminal/open.js'
import { scratch } from '../../support/scratch.js'

/** An environment that holds nothing of the developer's but `PATH`. */
export function cleanEnv(overrides = {}) {
  return { PATH: process.env.PATH, HOME: scratch(), LANG: 'C.UTF-8', ...overrides }
}

/** Starts a program by hand, for a recipe to run on. It is closed when the test ends. */
export function openProgram(argv, { cwd = scratch(), env } = {}) {
  const terminal = openTerminal({ argv, cwd, env: cleanEnv(env), size: { rows: 24, cols: 80 }, tty: true })
  onTestFinished(() => terminal.close())
  return terminal
}

/**
 * Starts a bundled recipe, or the one at a path. Whatever it leaves alive is closed when the test ends.
 *
 * @param {object} [options]
 * @param {Record<string, string>} [options.secrets] Values of secret parameters.
 * @param {string} [options.cwd] A new scratch folder by default.
 * @param {Record<string, string>} [options.env] Added to `cleanEnv`.
 * @param {object} [options.terminal] A live terminal to run on, in place of the recipe's `spawn`.
 * @param {string[]} [options.wrap] A command that the recipe's `spawn` is appended to, such as `nsenter ... --`.
 * @param {boolean} [options.attended] As for an agent by default: a weak sign of waiting pauses the run.
 */
export function startRecipe(reference, given = {}, options = {}) {
  const { secrets, cwd = scratch(), env, terminal, wrap = [], attended = true } = options
  const recipe = loadRecipe(reference, { cwd, home: scratch() })
  const params = bindParams(recipe, given, secrets)
  const open = (launch, { secrets }) => openTerminal({ ...launch, argv: [...wrap, ...launch.argv] }, { secrets })
  const started = startRun(recipe, {
    params,
    attended,
    launcher: { cwd, env: cleanEnv(env), open },
    ...(terminal && { channel: new Channel(terminal), attached: true }),
  })
  onTestFinished(async () => {
    const run = await started.catch(() => undefined)
    await run?.abort()
    await run?.terminal?.close()
  })

  /** The result at the next pause, `say` or end. */
  async function next() {
    const run = await started
    await run.wait()
    return run.result()
  }

  /** The result at the next pause or end. */
  async function stopped() {
    let result = await next()
    while (result.status === 'running') result = await next()
    return result
  }

  /** Resumes a paused run, and gives the result at its next pause or end. */
  async function resume(answer) {
    const run = await started
    run.resume({ answer })
    return stopped()
  }

  return { started, next, stopped, resume }
}

/** Runs a recipe until it pauses or ends. Takes the arguments of `startRecipe`. */
export function runRecipe(reference, given, options) {
  return startRecipe(reference, given, options).stopped()
}

/** Asserts that a run completed, showing the whole result if it did not, and returns its captures. */
export function completed(result) {
  expect(result.status, JSON.stringify(result, null, 2)).toBe('completed')
  return result.captures
}

/** Asserts that the recipe itself failed the run, so not a time-out or a bare exit, and returns its message. */
export function failed(result) {
  expect([result.status, result.reason], JSON.stringify(result, null, 2)).toEqual(['failed', 'fail'])
  return result.message
}

/** Asserts that a run paused with a question of the recipe's, and returns the result. */
export function asked(result) {
  expect([result.status, result.reason], JSON.stringify(result, null, 2)).toEqual(['yielded', 'asked'])
  return result
}
