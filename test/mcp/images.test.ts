import { expect, test } from 'vitest'
import { connect, PATIENT } from './support.js'

test('a screenshot is an image in the result', async () => {
  const { client, call } = await connect()
  const { job_id } = await call('exec_command', { cmd: 'read x', ...PATIENT })
  const { content } = await client.callTool({ name: 'manage_session', arguments: { action: 'screenshot', job_id } })
  expect(content[1]).toEqual({ type: 'image', mimeType: 'image/png', data: expect.stringMatching(/^iVBORw0KGgo/) })
})
