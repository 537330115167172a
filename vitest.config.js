import { defineConfig } from 'vitest/config'

// Time-outs only catch hangs, so they are generous enough for a loaded machine.
const project = (name, include, exclude, timeout) => ({
  test: { name, include, exclude, testTimeout: timeout, hookTimeout: 10 * timeout },
})

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      project('unit', ['test/**/*.test.js'], ['test/host/**', 'test/recipes/**'], 60_000),
      project('host', ['test/host/**/*.test.js'], [], 180_000),
      project('recipes', ['test/recipes/**/*.test.js'], [], 120_000),
    ],
  },
})
