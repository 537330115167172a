import { expect, test } from 'vitest'
import { completed, failed, openProgram } from './run.js'

const matching = (expected) => (expected instanceof RegExp ? expect.stringMatching(expected) : expected)

/**
 * Defines the tests that every REPL recipe must pass.
 *
 * @param {(params: object, options?: object) => Promise<object>} run Runs the recipe.
 * @param {object} examples Each is a command and its result, as text or a RegExp.
 * @param {Record<string, [string, string | RegExp]>} examples.good By what they show. They run in order, on one REPL.
 * @param {[string, RegExp]} examples.bad Matches the program's error line.
 * @param {string} examples.quit A command that ends the program.
 * @param {() => Parameters<typeof openProgram>} [examples.live] Starts the REPL as a person would.
 */
export function testConvention(run, { good, bad: [badCommand, words], quit, live }) {
  const names = Object.keys(good)
  const commands = names.map((name) => good[name][0])
  const [first, firstResult] = good[names[0]]

  function expectGoodResults(result) {
    const { results } = completed(result)
    expect(Object.fromEntries(results.map((text, index) => [names[index], text]))).toEqual(
      Object.fromEntries(names.map((name) => [name, matching(good[name][1])])),
    )
  }

  test(`gives one clean result a command: ${names.join(', ')}`, async () => {
    const result = await run({ commands })
    expectGoodResults(result)
    expect(result.exit_code).toBe(0)
  })

  test("stops at the first error, with the program's words and the results so far", async () => {
    const result = await run({ commands: [first, badCommand, first] })
    expect(failed(result)).toMatch(words)
    expect(result.captures.results).toEqual([matching(firstResult), matching(words)])
  })

  test('goes on after an error with keep_going, and says which command had it', async () => {
    const captures = completed(await run({ commands: [badCommand, first], keep_going: true }))
    expect(captures.results).toEqual([matching(words), matching(firstResult)])
    expect(captures.errors).toEqual([matching(words), null])
  })

  test('fails at once when a command ends the program, with the results so far', async () => {
    const result = await run({ commands: [first, quit, first] })
    expect(failed(result)).toContain('The program ended before its next prompt.')
    expect(result.captures.results[0]).toEqual(matching(firstResult))
  })

  if (!live) return
  test('runs on a REPL that is already open, and leaves it fit for another run, also after an error', async () => {
    const terminal = openProgram(...live())
    expectGoodResults(await run({ commands }, { terminal }))
    expect(failed(await run({ commands: [badCommand] }, { terminal }))).toMatch(words)
    expect(completed(await run({ commands: [first] }, { terminal })).results).toEqual([matching(firstResult)])
    expect(terminal.exit).toBeUndefined()
  })
}
