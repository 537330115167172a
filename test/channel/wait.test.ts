import { getEventListeners } from 'node:events'
import { expect, test } from 'vitest'
import { showing } from './support.js'

// Node never frees a signal from `AbortSignal.any` while it has a listener, nor what its reason holds.
test.each([
  ['times out', { timeoutMs: 1000 }, false],
  ['ends at a quiet moment', { stopWhen: () => true }, false],
  ['is aborted', {}, true],
])('a wait that %s leaves no listener on its signal', async (_, options, aborts) => {
  const { channel, finish } = await showing('Name: ')
  const controller = new AbortController()
  const waiting = channel.wait([], { ...options, signal: controller.signal })
  expect(getEventListeners(controller.signal, 'abort')).toHaveLength(1)
  if (aborts) controller.abort()
  await finish(waiting.catch(() => {}))
  expect(getEventListeners(controller.signal, 'abort')).toEqual([])
})
