import { RE2JS } from 're2js'
import { expect, onTestFinished, test, vi } from 'vitest'
import { asks, play } from './support.js'

const table = (expectation) => ({
  params: { answers: { type: 'map' } },
  steps: [
    {
      cases: [
        { for_each: 'answers', expect: expectation, send: '${{ item.value }}', again: true },
        { expect: { exit: 0 } },
      ],
    },
  ],
})

test('each entry of a large table is compiled once, however many prompts there are', async () => {
  const keys = Array.from({ length: 300 }, (_, index) => `question ${index}`)
  const compile = vi.spyOn(RE2JS, 'compile')
  onTestFinished(() => compile.mockRestore())
  const params = { answers: Object.fromEntries(keys.map((key) => [key, 'y'])) }
  const program = asks(...keys.slice(0, 10).map((key) => `${key}? `))
  const { result } = await play(table({ regex: '${{ item.key }}\\? ' }), program, { params })
  expect(result.status).toBe('completed')
  expect(compile.mock.calls.filter(([source]) => source.includes('question')).length).toBe(keys.length)
})

test('a pattern that holds a successive answer follows it', async () => {
  const params = { answers: { Port: ['80', '443'] } }
  const { result } = await play(table('${{ item.key }} ${{ item.value }}?'), asks('Port 80? ', 'Port 443? '), {
    params,
  })
  expect(result.status).toBe('completed')
})
