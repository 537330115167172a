import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { parse } from 'yaml'
import { needs } from '../support/programs.js'
import { repositoryIn } from '../support/repository.js'
import { scratch } from '../support/scratch.js'
import { eventually, GATE, release, useTools } from './support.js'

const edit = (answer) => ({ question: 'edit', answer })
const replace = (...pairs) => ({ question: 'edit', replace: pairs.map(([old, next]) => ({ old, new: next })) })

/** The tools, beside a file called `notes`. `open` starts the editor on it. */
function withFile(content, settings) {
  const tools = useTools(settings)
  const path = join(tools.folder, 'notes')
  writeFileSync(path, content)
  const open = (more) => tools.exec({ cmd: '$EDITOR +3 -- notes', ...more })
  return { ...tools, path, open, saved: (encoding = 'utf8') => readFileSync(path, encoding) }
}

describe('git', () => {
  test.each([
    ['on a terminal', {}],
    ['with its input and output on pipes', { cmd: 'echo | git commit --amend 2>&1 | cat' }],
    ['with no terminal', { tty: false }],
    ['in a kept shell', { keep_shell: true }],
  ])('takes a message in one call %s, whatever editor was inherited', async (_, more) => {
    const { exec, folder } = useTools()
    const git = repositoryIn(folder)
    for (const name of ['EDITOR', 'VISUAL', 'GIT_EDITOR']) vi.stubEnv(name, 'false')
    const message = 'Count to 三; "100%"\n\n\tIt was `missing`.\n'
    expect(await exec({ cmd: 'git commit --amend', answers: [edit(message)], ...more })).toMatchObject({ exit_code: 0 })
    expect(git('log', '-1', '--format=%B')).toBe(`${message}\n`)
  })

  test('shows the plan of a rebase, then squashes and rewords', async () => {
    const { exec, write, folder } = useTools()
    const git = repositoryIn(folder, ['one', 'two', 'three', 'four'])
    const { job_id, question, text } = await exec({ cmd: 'git rebase -i HEAD~3' })
    expect(question).toMatchObject({ kind: 'edit', text: expect.stringMatching(/^Edit \/.+\/git-rebase-todo$/) })
    expect(text).toMatch(/^pick \w+ (# )?four$/m)
    expect(text).not.toMatch(/squash <commit>|Ctrl\+E/)
    expect((await write({ job_id })).text).toContain('squash <commit>')
    const [, second, third] = question.content.match(/^pick \w+/gm)
    const plan = replace([second, second.replace('pick', 'squash')], [third, third.replace('pick', 'reword')])
    const answers = [
      { question: 'COMMIT_EDITMSG', answer: 'both' },
      { ...plan, question: 'git-rebase-todo' },
    ]
    const last = await write({ job_id, answers: [...answers, { question: 'COMMIT_EDITMSG', answer: 'last' }] })
    expect(last).toMatchObject({ exit_code: 0 })
    expect(git('log', '--format=%s')).toBe('last\nboth\none\n')
  })

  test('stages a hunk as it was edited', async () => {
    const { exec, folder } = useTools()
    const git = repositoryIn(folder)
    writeFileSync(join(folder, 'one'), 'one\nkeep\ndebug\n')
    await exec({ cmd: 'git add -p', answers: [{ question: 'stage', answer: 'e' }, replace(['+debug\n', ''])] })
    expect(git('show', ':one')).toBe('one\nkeep\n')
  })

  test.each([{ keys: ['Ctrl+C'] }, { signal: 'SIGINT' }])('gives up at %j', async (input) => {
    const { exec, write, folder } = useTools()
    const git = repositoryIn(folder)
    const { job_id } = await exec({ cmd: 'git commit --allow-empty -e -m four', keep_shell: true })
    const { exit_code, question } = await write({ job_id, ...input })
    expect([exit_code > 0, question]).toEqual([true, undefined])
    expect(git('log', '--format=%s')).not.toContain('four')
  })

  test("keeps the command's own editor", async () => {
    const { exec, folder } = useTools()
    repositoryIn(folder)
    const cmd = 'git -c core.editor=true commit --amend && EDITOR=true git commit --amend'
    expect(await exec({ cmd })).toMatchObject({ exit_code: 0 })
  })

  test('each edit becomes a parameter of the draft', async () => {
    const { exec, write, draft, run, folder } = useTools()
    repositoryIn(folder)
    const { job_id } = await exec({ cmd: 'git rebase -i HEAD~2' })
    await write({ job_id, answers: [replace(['\npick', '\nsquash']), edit('both\n')] })
    const { yaml } = await draft({ job_id })
    expect(parse(yaml).params).toMatchObject({
      git_rebase_todo_changes: { default: { '\npick': '\nsquash' } },
      commit_editmsg: { default: 'both\n' },
    })
    const workdir = scratch()
    const git = repositoryIn(workdir)
    expect((await run({ source: yaml, workdir, params: { commit_editmsg: 'joined' } })).status).toBe('completed')
    expect(git('log', '--format=%s')).toBe('joined\none\n')
  })
})

test.each([
  ['a bare yes', edit('Yes'), 'whole file'],
  ['text that is not there', replace(['red', 'x'], ['pink', 'y']), '"pink" is not in the file'],
  ['text that is there twice', replace(['e', 'x']), 'more than once'],
  ['replacements that overlap', replace(['red\ngr', 'x'], ['green', 'y']), 'overlaps'],
  ['labels to tick', { question: 'edit', check: ['red'] }, 'answer or replace'],
  ['an entry that only has a word of the path', { question: 'tmp', answer: 'x' }, 'unused'],
])('%s writes nothing, and the editor stays open', async (_, entry, why) => {
  const { open, write, saved } = withFile('red\ngreen\n')
  const { job_id, text } = await open({ answers: [entry] })
  expect(text).toContain(why)
  expect(await write({ job_id, answers: [edit('')] })).toMatchObject({ exit_code: 0 })
  expect(saved()).toBe('red\ngreen\n')
})

test('replace does not answer any other question', async () => {
  const { exec, folder } = useTools()
  const { status } = await exec({
    cmd: 'read -p "Edit which file: " name; touch asked',
    answers: [replace(['a', 'b'])],
  })
  expect([status, existsSync(join(folder, 'asked'))]).toEqual(['waiting', false])
})

test('typed text is neither saved nor taken for done', async () => {
  const { open, write, saved } = withFile('red\n')
  const { job_id } = await open()
  const { question, text } = await write({ job_id, chars: 'blue\n\n:wq\n' })
  expect([question.kind, saved()]).toEqual(['edit', 'red\n'])
  expect(text.match(/Typing does not change the file/g)).toHaveLength(1)
})

test('Ctrl+E opens the editor that the person would have had', async () => {
  vi.stubEnv('VISUAL', `sh -c 'read -p "Line: " line; echo "$line" >> "$0"'`)
  const { open, write, saved } = withFile('red\n')
  const { job_id } = await open()
  expect((await write({ job_id, keys: ['Ctrl+E'] })).question.text).toBe('Line:')
  expect(await write({ job_id, chars: 'blue\n' })).toMatchObject({ exit_code: 0 })
  expect(saved()).toBe('red\nblue\n')
})

test.each([
  ['a byte order mark and CRLF', '\xef\xbb\xbfred\r\ngreen\r\n', '\xef\xbb\xbfblue\r\npink\r\ngreen\r\n'],
  ['bytes that are not UTF-8', 'red\ngr\xfcn\0\x1b\x07\n', 'blue\npink\ngr\xfcn\0\x1b\x07\n'],
])('a replacement keeps %s', async (_, before, after) => {
  const { open, saved } = withFile(Buffer.from(before, 'latin1'))
  await open({ answers: [replace(['red\n', 'blue\npink\n'])] })
  expect(saved('latin1')).toBe(after)
})

test('a long file comes in pages, and one over the limit is refused', async () => {
  const content = Array.from({ length: 9000 }, (_, index) => `línea ${index}\n`).join('')
  const { open, write, saved, path } = withFile(content)
  const pages = [await open()]
  const { job_id } = pages[0]
  while (pages.at(-1).question.more) pages.push(await write({ job_id }))
  expect(pages.length).toBeGreaterThan(1)
  expect(pages.map(({ question }) => question.content).join('')).toBe(content)
  await write({ job_id, answers: [replace(['línea 8999', 'fin'])] })
  expect(saved()).toBe(content.replace('línea 8999', 'fin'))

  writeFileSync(path, Buffer.alloc(1024 * 1024 + 1))
  expect(await open()).toMatchObject({ exit_code: 1, output: expect.stringContaining('is over') })
})

test('a secret in the file is masked, cannot be guessed at, and is not written over', async () => {
  vi.stubEnv('DB_PASSWORD', 'correct-horse-9')
  const { open, write, saved } = withFile('password=correct-horse-9\nport=80\n', { secrets: ['DB_PASSWORD'] })
  const { job_id, question } = await open()
  expect(question.content).toBe('password=***\nport=80\n')
  expect((await write({ job_id, answers: [edit('password=***\nport=81\n')] })).text).toContain('stands for a secret')
  expect((await write({ job_id, answers: [replace(['=corr', '=x'])] })).text).toContain('is not in the file')
  await write({ job_id, answers: [replace(['port=80', 'port=81'])] })
  expect(saved()).toBe('password=correct-horse-9\nport=81\n')
})

test('a stand-in that was killed is no longer the question', async () => {
  const { open, write, folder } = withFile('red\n')
  const cmd = `$EDITOR notes & ${GATE}; kill -9 $!; wait; stty sane; echo; printf 'Name: '; read name`
  const { job_id, question } = await open({ cmd })
  expect(question.kind).toBe('edit')
  release(folder)
  await eventually(async () =>
    expect((await write({ job_id })).question).toMatchObject({ kind: 'text', text: 'Name:' }),
  )
})

describe.runIf(needs('visudo'))('visudo', () => {
  test('is answered again after a mistake', async () => {
    const { exec, saved } = withFile('# nobody\n')
    const answers = [edit('deploy ALL=\n'), { question: 'what now', answer: 'e' }, edit('deploy ALL=/bin/ls\n')]
    expect(await exec({ cmd: 'visudo -f notes', answers })).toMatchObject({ exit_code: 0 })
    expect(saved()).toBe('deploy ALL=/bin/ls\n')
  })
})
