import { defineConfig } from 'vitest/config'
import { listSkipped } from './test/support/list-skipped.js'

// Time-outs only catch hangs, so they are generous enough for a loaded machine.
const project = (name, timeout, options) => ({
  test: { name, include: [`test/${name}/**/*.test.ts`], testTimeout: timeout, hookTimeout: 10 * timeout, ...options },
})

/** These download programs, or take long. */
const APART = ['host', 'package', 'programs', 'recipes']
const SHELL_TESTS = ['test/terminal/shells/{kept-shell*,manual,shell}.test.ts', 'test/dsh/kept-shells.test.ts']

export default defineConfig({
  test: {
    maxWorkers: 2,
    reporters: ['default', listSkipped],
    projects: [
      project('unit', 60_000, { include: ['test/**/*.test.{ts,js}'], exclude: APART.map((name) => `test/${name}/**`) }),
      project('powershell', 60_000, { include: SHELL_TESTS, provide: { powershell: true } }),
      ...APART.map((name) => project(name, 180_000)),
    ],
  },
})
