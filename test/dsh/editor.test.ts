import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { repositoryIn } from '../support/repository.js'
import { outsideFolder, RUNNERS } from './runners.js'
import { startHost } from './support.js'

const answers = [{ question: 'edit', answer: 'changed\n' }]

describe.each(RUNNERS)('the editor under %s', (runner) => {
  const confined = () => startHost({ runner, mode: 'workspace-write' })

  test('takes a message, also with the output in a pipe', async () => {
    const { call, folder } = await confined()
    const git = repositoryIn(folder)
    expect(await call('exec_command', { cmd: 'git commit --amend 2>&1 | cat', answers })).toMatchObject({
      exit_code: 0,
    })
    expect(git('log', '-1', '--format=%s')).toBe('changed\n')
  })

  test('cannot write outside the workspace', async () => {
    const { call } = await confined()
    const path = join(outsideFolder(), 'notes')
    writeFileSync(path, 'kept\n')
    const { text } = await call('exec_command', { cmd: `sh -c "$EDITOR ${path}"`, answers })
    expect(text).toMatch(/could not be saved: (EROFS|EACCES)/)
    expect(readFileSync(path, 'utf8')).toBe('kept\n')
  })
})
