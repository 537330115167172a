import { expect, test } from 'vitest'
import { startHost } from './support.js'

test.each([
  [
    ['text', 'image'],
    ['text', 'image'],
  ],
  [['text'], ['text']],
])('a screenshot for a model that takes %j is %j', async (inputModalities, blocks) => {
  const { ctx, agent, call } = await startHost()
  agent.options = { provider: 'scripted', model: 'one' }
  ctx.provide('llm', { resolveModelInfo: async () => ({ inputModalities }) })
  ctx.provide('attachments', { saveImage: async ({ data, mediaType }) => ({ mediaType, bytes: data.length }) })
  const { job_id } = await call('exec_command', { cmd: 'read x' })
  const { result, image_path } = await call('manage_session', { action: 'screenshot', job_id })
  expect(result.content.map(({ type }) => type)).toEqual(blocks)
  expect(image_path === undefined).toBe(blocks.includes('image'))
})
