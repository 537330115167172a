import { afterAll, vi } from 'vitest'

// Prompt libraries draw differently without colour, so the programs under test must not inherit this from the caller.
delete process.env.NO_COLOR
// With this, Python would compile its libraries again at each start.
delete process.env.PYTHONDONTWRITEBYTECODE

// The next test file may run in this process.
afterAll(() => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
  vi.unstubAllGlobals()
  vi.restoreAllMocks()
})
