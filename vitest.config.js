import { defineConfig } from 'vitest/config'
import { listSkipped } from './test/support/list-skipped.js'

// Time-outs only catch hangs, so they are generous enough for a loaded machine.
const project = (name, timeout, options) => ({
  test: { name, include: [`test/${name}/**/*.test.ts`], testTimeout: timeout, hookTimeout: 10 * timeout, ...options },
})

/** These download programs, or take long. */
const APART = ['clients', 'host', 'package', 'page', 'programs', 'recipes', 'windows']
const SHELL_TESTS = ['test/terminal/shells/{kept-shell*,manual,shell}.test.ts', 'test/dsh/kept-shells.test.ts']
/** Run again on the paths that macOS takes. */
const WITHOUT_PROC = { env: { DSH_EXPECT_NO_PROC: '1' } }
const TERMINAL_TESTS = ['test/{terminal,channel,pitfalls,sessions,tools}/**/*.test.ts']

export default defineConfig({
  test: {
    maxWorkers: 2,
    reporters: ['default', listSkipped],
    projects: [
      project('unit', 60_000, { include: ['test/**/*.test.{ts,js}'], exclude: APART.map((name) => `test/${name}/**`) }),
      project('powershell', 60_000, { include: SHELL_TESTS, provide: { powershell: true } }),
      project('no-proc', 60_000, { ...WITHOUT_PROC, include: TERMINAL_TESTS }),
      project('no-proc-recipes', 180_000, { ...WITHOUT_PROC, include: ['test/recipes/**/*.test.ts'] }),
      ...APART.map((name) => project(name, 180_000)),
    ],
  },
})
