import { expect, test } from 'vitest'
import { compileRegex } from '../../../src/channel/match/regex.js'
import { promptPattern, regexOf } from '../../../src/engine/draft/stable-text.js'

const matches = (pattern, line) => compileRegex(regexOf(pattern)).test(line)

test.each([
  ['a time', '[12:03:59] Continue? ', '[7:41:02] Continue? '],
  ['a date', 'Saved Fri Dec 25 23:01 UTC. Keep it? ', 'Saved Mon Jan  4 1:10 UTC. Keep it? '],
  ['a count', 'Delete 1 file in the trash? ', 'Delete 250 files in the trash? '],
  ['a counted y', 'Purge 2 entries now? ', 'Purge 1 entry now? '],
  ['a position', '(1/12) Stage this hunk? ', '(10/31) Stage this hunk? '],
  ['a commit', 'Revert a3f9c01 now? ', 'Revert deadbeef now? '],
  ['a UUID', 'Stop job f47ac10b-58cc-4372-a567-0e02b2c3d479? ', 'Stop job 9b2d1c55-aaaa-4bbb-8ccc-ffffffffffff? '],
  ['a random name', 'Use bucket xKqPzRw? ', 'Use bucket aaaa? '],
  ['a path', 'Overwrite /tmp/one/key (y/n)? ', 'Overwrite /home/u/k (y/n)? '],
  ['a Windows path', 'Install to C:\\Apps\\one now? ', 'Install to D:\\x now? '],
  ['a file name', 'Replace notes.txt? ', 'Replace plan.md? '],
  ['a quoted name', "rm: remove regular file 'my notes'? ", "rm: remove regular file 'x'? "],
  ['an account', "ann@db.example.test's password: ", "bo@10.0.0.1's password: "],
  ['a default', 'package name: (my-folder) ', 'package name: (other) '],
  ['a default in brackets', 'Your shell [bash]: ', 'Your shell [zsh]: '],
  ['a shell prompt', 'ann@box:~/src$ ', 'bo@host:/tmp$ '],
  ['another script', '删除3个文件吗？', '删除12个文件吗？'],
])('%s is not waited for', (_, seen, nextTime) => {
  const pattern = promptPattern(seen, [])
  expect(matches(pattern, seen)).toBe(true)
  expect(matches(pattern, nextTime)).toBe(true)
  expect(matches(pattern, 'Something else entirely: ')).toBe(false)
})

test.each([
  ['Name: ', { text: 'Name:' }],
  ['Overwrite? [y/N] ', { text: 'Overwrite? [y/N]' }],
  ['Enter file in which to save the key (/root/.ssh/id_rsa): ', { text: 'Enter file in which to save the key' }],
  ['(gdb) ', { text: '(gdb)' }],
  ['>>> ', { regex: '>>> *$' }],
  ['Delete 3 files from /tmp/x for good? ', { regex: 'Delete.*fil.*from.*for good\\?' }],
  ['12345', undefined],
])('the pattern for %j', (line, pattern) => {
  expect(promptPattern(line, [])).toEqual(pattern)
})

test('an earlier answer is cut out of a prompt, but not out of a word', () => {
  expect(promptPattern('Hello Ann, Annual plan? ', ['Ann'])).toEqual({ regex: 'Hello.*Annual plan\\?' })
})
