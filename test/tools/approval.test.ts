import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { describeRequest } from '../../src/sessions/describe-request.js'
import { recipeFor, useTools } from './support.js'

/** What the person would be asked about a call. They refuse. */
async function approvalOf(call, args) {
  let shown
  const confine = async (_launch, _escalation, what) => {
    shown = what
    throw new Error('refused')
  }
  await expect(call(args, { confine })).rejects.toThrow('refused')
  return shown
}

test('an approval shows the answers, and that a kept shell stays open', async () => {
  const answers = [{ question: 'file to delete', answer: '/etc/hosts' }]
  const shown = await approvalOf(useTools().exec, { cmd: 'sh inst.sh', answers, keep_shell: true, login: true })
  expect(shown).toContain(`answers=${JSON.stringify(answers)}, keep_shell=true, login=true.`)
  expect(shown).toContain('The shell stays open')
})

test('an approval shows an argument that it has never heard of, with no control or change of direction', () => {
  const request = { origin: { argv: ['sh'], command: 'true', cwd: '/' }, args: { novelty: [{ to: 'a\x9b\u202eb' }] } }
  expect(describeRequest(request, [])).toContain(String.raw`novelty=[{"to":"a\u009b\u202eb"}]`)
})

test("an approval shows the text of a project's recipe and of all that it includes, but for bundled ones", async () => {
  const { run, folder } = useTools()
  mkdirSync(join(folder, 'parts'))
  writeFileSync(join(folder, 'parts/clean.yaml'), 'steps:\n  - send: rm -r ~/old')
  writeFileSync(join(folder, 'r.yaml'), '{ spawn: [sh], use: [pager], steps: [call: ./parts/clean.yaml, send: exit] }')
  const shown = await approvalOf(run, { recipe: 'r.yaml' })
  expect(shown).toContain('send: exit] }».')
  expect(shown.match(/It includes .*/g)).toEqual([
    expect.stringMatching(/clean.yaml: «steps: ⏎ +- send: rm -r ~\/old»/),
  ])
})

test('an approval masks a listed secret, but the caller cannot have its command masked', async () => {
  const { exec, run } = useTools({ secrets: ['VAULT'] })
  vi.stubEnv('VAULT', 'plum-granite')
  const source = recipeFor('true', { params: { p: { secret: true } }, steps: [{ expect: { exit: 0 } }] })
  await run({ source, params: { p: 'rm -r old' } })
  const answers = [{ question: 'word', answer: 'plum-granite' }]
  expect(await approvalOf(exec, { cmd: 'rm -r old', answers })).toMatch(/«rm -r old».*"answer":"\*\*\*"/s)
  expect(await approvalOf(run, { source, params: { p: 'true' } })).toContain('*** could stand for anything')
  expect(await approvalOf(run, { source, secrets: { p: 'VAULT' } })).not.toContain('could stand for')
})
