import { expect, test } from 'vitest'
import { errorLinesIn } from '../../src/tools/search/error-lines.js'
import { scratch } from '../support/scratch.js'
import { recipeFor, useTools } from './support.js'

test('search covers read and unread output, and consumes none', async () => {
  const { exec, manage, write } = useTools()
  const { job_id, output } = await exec({ cmd: 'seq 500', max_output_tokens: 100 })
  const found = await manage({ action: 'search', job_id, pattern: '^(7|9|400)$', context: 1 })
  expect(found).toMatchObject({ matches: 3, output: '6-6\n7:7\n8-8\n9:9\n10-10\n--\n399-399\n400:400\n401-401\n' })
  expect(found.text).toMatch(/^Found 3 matching lines\.\n/)
  expect((output + (await write({ job_id })).output).split('\n')).toHaveLength(501)
  expect((await manage({ action: 'search', job_id, pattern: 'absent' })).matches).toBe(0)
})

test('search goes through the spill file, also after a run has marked it as read', async () => {
  const { run, manage } = useTools({ maxOutputBytes: 10_000, spillDir: scratch() })
  const source = recipeFor('seq -f "é %g" 100000; read -p "End: " x', { finish: 'keep', steps: [{ expect: 'End:' }] })
  const { job_id } = await run({ source })
  const found = await manage({ action: 'search', job_id, pattern: '^é (1|50000|100000)$' })
  expect(found.output).toBe('1:é 1\n50000:é 50000\n100000:é 100000\n')
  expect(found).not.toHaveProperty('unsearched_bytes')
  const all = await manage({ action: 'search', job_id, pattern: '^é \\d+$', max_output_tokens: 50 })
  expect(all).toMatchObject({ matches: 100_000, truncated: true })
})

test('search says how much is no longer kept, and cannot find a secret', async () => {
  const settings = { maxOutputBytes: 1000, maxSpillBytes: 0, secrets: ['PIN'] }
  const { exec, manage } = useTools(settings, { resolveSecret: async () => 'hunter2' })
  const { job_id } = await exec({ cmd: 'seq 5000; printf "hunter%s\\n" 2; read x' })
  const found = await manage({ action: 'search', job_id, pattern: 'hunt|^1$' })
  expect(found.matches).toBe(0)
  expect(found.text).toMatch(/\[not searched: 2\d{4} bytes/)
  await expect(manage({ action: 'search', job_id })).rejects.toThrow('search needs a pattern')
  await expect(manage({ action: 'search', job_id, pattern: '(' })).rejects.toThrow('bad regular expression')
})

test.each([1e6, 2000])('a truncated page quotes the errors that it left out (%i bytes in memory)', async (bytes) => {
  const { exec } = useTools({ maxOutputBytes: bytes, spillDir: scratch() })
  const cmd = 'echo error: shown; seq 9000; echo "a.c:3: error: no such type"; seq 9000; echo FAILED'
  const { error_lines, text } = await exec({ cmd, max_output_tokens: 100 })
  expect(error_lines).toEqual(['a.c:3: error: no such type'])
  expect(text).toContain('[errors in the unread part]\na.c:3: error: no such type\n')
})

test('errors are told from names and from counts of none', () => {
  const errors = ['npm ERR! code 1', 'TypeError: x', 'E: Unable to locate', '--- FAIL: TestA', '2 failed']
  const others = ['cc -Werror -Wno-error error.c src/errors/a.c', '0 errors, 0 failed', 'failed=0', 'no errors']
  expect(errorLinesIn([[...others, ...errors, ...errors].join('\n')])).toEqual(errors)
})

test('of many errors, the first and the last are quoted', () => {
  const lines = Array.from({ length: 100 }, (_, index) => `error ${index + 1}\n`)
  expect(errorLinesIn(lines)).toEqual([1, 2, 3, 4, 5, 96, 97, 98, 99, 100].map((number) => `error ${number}`))
})

test("a whole result stays under the host's limit", async () => {
  const { exec, run } = useTools({ maxResultBytes: 11_000 })
  const cmd = 'for n in $(seq 300); do printf "error $n %0300d\\n" 0; done'
  const steps = [{ expect: { exit: 0 }, capture: 'all', fail: '${{ all }}' }]
  for (const { text } of [await exec({ cmd }), await run({ source: recipeFor(cmd, { steps }) })]) {
    expect(Buffer.byteLength(text)).toBeLessThan(11_000)
  }
})
