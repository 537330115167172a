import { expect, onTestFinished, test, vi } from 'vitest'
import { reportProgress } from '../../src/mcp/progress.js'

function listen() {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const sent = []
  const progress = reportProgress(7, async ({ params }) => sent.push([params.progress, params.message]))
  return { progress, sent }
}

test('a silent call has a heartbeat until it ends', () => {
  const { progress, sent } = listen()
  vi.advanceTimersByTime(10_000)
  progress.report('step a')
  vi.advanceTimersByTime(15_000)
  progress.stop()
  vi.advanceTimersByTime(60_000)
  expect(sent).toEqual([
    [1, 'waiting'],
    [2, 'step a'],
    [3, 'step a'],
  ])
})

test('of a burst of steps, the first and the last are sent', () => {
  const { progress, sent } = listen()
  for (let step = 1; step <= 5000; step++) progress.report(`step ${step}`)
  vi.advanceTimersByTime(1000)
  expect(sent).toEqual([
    [1, 'step 1'],
    [2, 'step 5000'],
  ])
})
