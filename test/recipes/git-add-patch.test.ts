import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratch } from '../support/scratch.js'
import { asked, cleanEnv, completed, failed, runRecipe, startRecipe } from './support/run.js'
import { describeVersions } from './support/versions.js'

const LOOKALIKE = '(1/1) Stage this hunk [y,n]? x'

/** Two files of 20 lines. `changes` maps a file to its new lines, by their index. */
function repository(changes) {
  const cwd = scratch()
  const git = (...args) => execFileSync('git', args, { cwd, env: cleanEnv(), encoding: 'utf8', stdio: 'pipe' })
  const write = (name, lines) =>
    writeFileSync(join(cwd, name), Array.from({ length: 20 }, (_, index) => `${lines[index] ?? index}\n`).join(''))
  git('init')
  git('config', 'interactive.singleKey', 'true')
  for (const name of ['-f', 'notes']) write(name, {})
  git('add', '.')
  git('-c', 'user.name=test', '-c', 'user.email=test@example.org', 'commit', '-m', 'Begin')
  for (const [name, lines] of Object.entries(changes)) write(name, lines)
  return { cwd, staged: () => git('diff', '--cached').match(/(?<=^\+)[^+].*/gm) }
}

describeVersions('git', ['git'], () => {
  test('shows each hunk, and stages those that get a yes', async () => {
    const { cwd, staged } = repository({ '-f': { 0: 'first' }, notes: { 0: LOOKALIKE, 19: '\tlast' } })
    const session = startRecipe('git-add-patch', {}, { cwd, env: { LANGUAGE: 'de' } })
    expect(asked(await session.stopped()).captures.hunk).toContain('+first')
    expect(asked(await session.resume('y')).captures.hunk).toContain(`+${LOOKALIKE}`)
    expect(asked(await session.resume('n')).captures.hunk).toMatch(/^@@ [^+]+\+[^+]+\+\tlast$/)
    completed(await session.resume('y'))
    expect(staged()).toEqual(['first', '\tlast'])
  })

  test('splits a hunk, in a file named like an option', async () => {
    const { cwd, staged } = repository({ '-f': { 3: 'one', 6: 'two' }, notes: { 0: 'other' } })
    const session = startRecipe('git-add-patch', { paths: ['-f'] }, { cwd })
    await session.stopped()
    expect(asked(await session.resume('s')).captures.hunk).not.toContain('+two')
    await session.resume('n')
    completed(await session.resume('y'))
    expect(staged()).toEqual(['two'])
  })

  test('completes when there is nothing to stage', async () => {
    const result = await runRecipe('git-add-patch', {}, { cwd: repository({}).cwd })
    expect(result).toMatchObject({ status: 'completed', output: expect.stringContaining('No changes') })
  })

  test('fails outside a repository', async () => {
    expect(failed(await runRecipe('git-add-patch', {}, { env: { LANGUAGE: 'de' } }))).toContain('not a git repository')
  })
})
