import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { repositoryIn } from '../support/repository.js'
import { scratch } from '../support/scratch.js'
import { completed, failed, runRecipe, startRecipe } from './support/run.js'
import { describeVersions } from './support/versions.js'

function repository() {
  const cwd = scratch()
  const git = repositoryIn(cwd, ['one', 'two', 'three', 'four'])
  git('config', 'sequence.editor', 'false')
  git('config', 'rebase.abbreviateCommands', 'true')
  const hash = (name) => git('rev-parse', name).slice(0, 9)
  return { cwd, git, hash, subjects: () => git('log', '--format=%s') }
}

describeVersions('git', ['git'], () => {
  test('squashes and rewords in one run', async () => {
    const { cwd, hash, subjects } = repository()
    const [three, four] = [hash('HEAD~'), hash('HEAD')]
    const replace = { [`pick ${three}`]: `squash ${three}`, [`pick ${four}`]: `reword ${four}` }
    completed(await runRecipe('git-rebase', { upstream: 'HEAD~3', replace, messages: ['both', 'last'] }, { cwd }))
    expect(subjects()).toBe('last\nboth\none\n')
  })

  test('pauses for the plan, and for a message', async () => {
    const { cwd, hash, subjects } = repository()
    const plan = `pick ${hash('HEAD')}\nreword ${hash('HEAD~')}\n`
    const session = startRecipe('git-rebase', { upstream: 'HEAD~2' }, { cwd })
    expect((await session.stopped()).question.content).toContain('four')
    expect((await session.resume(plan)).question.content).toMatch(/^three\n/)
    completed(await session.resume('3'))
    expect(subjects()).toBe('3\nfour\ntwo\none\n')
  })

  test('fails at a conflict, at a bad upstream, and with a message that git did not ask for', async () => {
    const { cwd, git, hash } = repository()
    const run = async (params) => failed(await runRecipe('git-rebase', params, { cwd }))
    expect(await run({ upstream: '--root', plan: '' })).toContain('invalid upstream')
    expect(await run({ upstream: 'HEAD~', plan: '', messages: ['new'] })).toContain('without asking')
    writeFileSync(join(cwd, 'four'), '4\n')
    git('commit', '-am', 'five')
    expect(await run({ upstream: 'HEAD~2', plan: `pick ${hash('HEAD')}\n` })).toContain('CONFLICT')
  })
})
