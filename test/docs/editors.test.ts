import { expect, test } from 'vitest'
import { repositoryIn } from '../support/repository.js'
import { useTools } from '../tools/support.js'
import { blocksOf, commandsOf, outputOf, pageOf } from './examples.js'

const page = pageOf('editors.md')

test('the calls amend and squash', async () => {
  const { exec, folder } = useTools()
  const git = repositoryIn(folder)
  const subjects = []
  for (const { text } of blocksOf(page).filter(({ language }) => language === 'json')) {
    await exec(JSON.parse(text))
    subjects.push(git('log', '--format=%s'))
  }
  expect(subjects).toEqual(['Fix the totals\ntwo\none\n', 'Add the totals\none\n'])
})

test.each(commandsOf(page))('$ %s', async (command, output) => {
  expect(await outputOf(command, page)).toBe(output)
})
