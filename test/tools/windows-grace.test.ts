import { expect, test, vi } from 'vitest'
import { useTools } from './support.js'

const system = vi.hoisted(() => ({ windows: false }))

vi.mock('../../src/terminal/platform/index.js', async (original) => ({
  ...(await original<object>()),
  get TERMINALS_ARE_CONSOLES() {
    return system.windows
  },
}))

test('on Windows the first input waits out windowsPtyStartupGraceMs', async () => {
  const { exec, write, sessions } = useTools({ windowsPtyStartupGraceMs: 600_000 })
  const { job_id } = await exec({ cmd: 'read -p "Name: " name' })
  system.windows = true
  await expect(write({ job_id, chars: 'Ann\n' }, { signal: AbortSignal.timeout(100) })).rejects.toThrow(/timeout/)
  system.windows = false
  expect(sessions.find(job_id).terminal.lastInput.count).toBe(0)
})
