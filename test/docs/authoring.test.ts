import { execFileSync, spawnSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, test } from 'vitest'
import { TYPISTS } from '../engine/draft/by-hand.js'
import { CLI } from '../support/cli.js'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { environment, open, untilExit, untilShown } from '../support/terminals.js'
import { useTools } from '../tools/support.js'
import { blocksOf, commandsOf, outputOf, pageOf } from './examples.js'

/** In a page's excerpt, three dots stand for anything. YAML picks its quotes by what they hold. */
const excerpt = (text) =>
  new RegExp(
    text
      .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
      .replaceAll('\\.\\.\\.', '.*')
      .replaceAll("'", `['"]`),
  )

test.runIf(needs('ssh-keygen', 'bash'))('the tutorial works as written', async () => {
  const bin = scratch()
  symlinkSync(CLI, join(bin, 'dsh-expect'))
  const env = { ...environment(scratch()), PATH: bin + delimiter + process.env.PATH }
  const [record, ...blocks] = blocksOf(pageOf('tutorial.md'))

  const { terminal, cwd } = open(['bash', '-c', record.text], { env })
  for (const [shown, typed] of [
    ['save the key', './key\n'],
    ['Enter passphrase', 'sandman\n'],
    ['again', 'sandman\n'],
  ]) {
    await untilShown(terminal, shown)
    await TYPISTS.person(terminal, typed)
  }
  expect(await untilExit(terminal)).toEqual({ code: 0 })

  const codes = []
  let exported = ''
  let printed
  for (const { language, text } of blocks) {
    if (language !== 'sh') {
      expect(printed).toMatch(excerpt(text.trimEnd()))
      continue
    }
    const { status, stdout, stderr } = spawnSync('bash', ['-ec', exported + text], { cwd, env, encoding: 'utf8' })
    exported += text.match(/^export .*\n/m) ?? ''
    printed = stdout + stderr
    codes.push(status)
  }
  expect(codes).toEqual([0, 0, 3, 0, 0, 1])
})

test.runIf(needs('ssh-keygen'))('the repair in the authoring page is what draft_recipe returns', async () => {
  const [original, repaired] = blocksOf(pageOf('authoring.md').split('## Repairing')[1]).map(({ text }) => text)
  const { run, draft, folder } = useTools()
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-f', 'deploy', '-N', ''], { cwd: folder })
  const { job_id } = await run({ source: original })
  expect((await run({ job_id, answer: 'y' })).hint).toContain('draft_recipe')
  expect((await draft({ job_id })).yaml).toBe(repaired)
  expect((await run({ source: repaired })).status).toBe('completed')
})

test.runIf(needs('bash'))('the draft in the authoring page is what record writes, and its commands work', async () => {
  const page = pageOf('authoring.md')
  const [, draft] = blocksOf(page)
  const record = "printf 'Kim\\n2\\ny\\nElm Street\\n' | dsh-expect record -- bash order.sh 2>/dev/null"
  expect(`# order.yaml\n${await outputOf(record, page)}`).toBe(draft.text)
  for (const [command, output] of commandsOf(page)) expect(await outputOf(command, page)).toBe(output)
})
