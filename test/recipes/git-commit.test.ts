import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { repositoryIn } from '../support/repository.js'
import { scratch } from '../support/scratch.js'
import { completed, failed, runRecipe, startRecipe } from './support/run.js'
import { describeVersions } from './support/versions.js'

function repository() {
  const cwd = scratch()
  const git = repositoryIn(cwd, ['one'])
  git('config', 'core.editor', 'false')
  return { cwd, git, messages: () => git('log', '--format=%B') }
}

describeVersions('git', ['git'], () => {
  test('commits with a message, and amends a part of it', async () => {
    const { cwd, messages } = repository()
    writeFileSync(join(cwd, 'one'), 'changed\n')
    completed(await runRecipe('git-commit', { all: true, message: '-Fix $(it)\n\nIt was ${{ rong }}.' }, { cwd }))
    completed(await runRecipe('git-commit', { amend: true, replace: { '${{ rong }}': 'wrong' } }, { cwd }))
    expect(messages()).toBe('-Fix $(it)\n\nIt was wrong.\n\none\n\n')
  })

  test('pauses with the proposed message, if it was given none', async () => {
    const { cwd, messages } = repository()
    const session = startRecipe('git-commit', { amend: true }, { cwd })
    expect((await session.stopped()).question.content).toMatch(/^one\n/)
    completed(await session.resume('Begin\n\nWith one file.'))
    expect(messages()).toBe('Begin\n\nWith one file.\n\n')
  })

  test('fails with nothing to commit', async () => {
    expect(failed(await runRecipe('git-commit', { message: 'x' }, repository()))).toContain('nothing to commit')
  })
})
