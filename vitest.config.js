import { defineConfig } from 'vitest/config'
import { listSkipped } from './test/support/list-skipped.js'

// Time-outs only catch hangs, so they are generous enough for a loaded machine.
const project = (name, timeout, options) => ({
  test: {
    name,
    include: [`test/${name}/**/*.test.ts`],
    setupFiles: ['test/support/setup.ts'],
    testTimeout: timeout,
    hookTimeout: 10 * timeout,
    ...options,
  },
})

/** These download programs, or take long. */
const APART = ['clients', 'host', 'package', 'page', 'recipes', 'windows']
/** Too slow for `npm test`: they start a real program, a shell or the command for every case, or wait in real time. */
const PROGRAM_TESTS = [
  'test/programs/**/*.test.ts',
  'test/cli/{cast,record,run,several-programs,terminal}.test.ts',
  'test/docs/{authoring,manual}.test.ts',
  'test/dsh/{jobs,kept-shells,lifecycle}.test.ts',
  'test/pitfalls/*.test.ts',
  'test/sessions/shells/{kept-shell*,manual}.test.ts',
]
/** They mock nothing, so they can share a process, which spares loading the source for each file. */
const ENGINE_TESTS = ['test/{engine,channel,dialogue,screens}/**/*.test.ts', 'test/terminal/{text,screen}/**/*.test.ts']
const SHELL_TESTS = ['test/sessions/shells/{kept-shell*,manual,shell}.test.ts', 'test/dsh/kept-shells.test.ts']
/** Run again on the paths that macOS takes. */
const WITHOUT_PROC = { env: { DSH_EXPECT_NO_PROC: '1' } }
const TERMINAL_TESTS = ['test/{terminal,dialogue,channel,pitfalls,sessions,tools}/**/*.test.ts']
/** The manual shows results word for word, as they are on Linux. */
const LINUX_EXAMPLES = 'test/tools/docs.test.ts'

export default defineConfig({
  test: {
    maxWorkers: 2,
    reporters: ['default', listSkipped],
    projects: [
      project('unit', 60_000, {
        include: ['test/**/*.test.{ts,js}'],
        exclude: [...ENGINE_TESTS, ...PROGRAM_TESTS, ...APART.map((name) => `test/${name}/**`)],
      }),
      project('engine', 60_000, { include: ENGINE_TESTS, isolate: false }),
      project('programs', 180_000, { include: PROGRAM_TESTS }),
      project('powershell', 60_000, { include: SHELL_TESTS, provide: { powershell: true } }),
      project('no-proc', 60_000, { ...WITHOUT_PROC, include: TERMINAL_TESTS, exclude: [LINUX_EXAMPLES] }),
      project('no-proc-recipes', 180_000, { ...WITHOUT_PROC, include: ['test/recipes/**/*.test.ts'] }),
      ...APART.map((name) => project(name, 180_000)),
    ],
  },
})
