import { defineConfig } from 'vitest/config'

// Time-outs only catch hangs, so they are generous enough for a loaded machine.
const project = (name, include, exclude, timeout) => ({
  test: { name, include, exclude, testTimeout: timeout, hookTimeout: 10 * timeout },
})

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      project('unit', ['test/**/*.test.{ts,js}'], ['test/host/**', 'test/recipes/**', 'test/programs/**'], 60_000),
      project('host', ['test/host/**/*.test.ts'], [], 180_000),
      project('programs', ['test/programs/**/*.test.ts'], [], 120_000),
      project('recipes', ['test/recipes/**/*.test.ts'], [], 120_000),
    ],
  },
})
