import { readdirSync, readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'
import { BaseSequencer } from 'vitest/node'
import { listFailures } from './test/support/list-failures.js'
import { listSkipped } from './test/support/list-skipped.js'

/** A file that replaces a module needs a process of its own. */
const MOCKING_TESTS = readdirSync(`${import.meta.dirname}/test`, { recursive: true })
  .filter((path) => /\.test\.[jt]s$/.test(path))
  .map((path) => `test/${path}`)
  .filter((path) => /\bvi\.(mock|doMock)\(/.test(readFileSync(`${import.meta.dirname}/${path}`, 'utf8')))

const project = (name, { exclude = [], isolate = false, ...options } = {}) => ({
  test: {
    name,
    include: [`test/${name}/**/*.test.ts`],
    // Files share a process, since loading the source costs more than most files' tests.
    isolate,
    exclude: isolate ? exclude : [...exclude, ...MOCKING_TESTS],
    setupFiles: ['test/support/setup.ts'],
    // The suites share each file's transform.
    experimental: { fsModuleCache: true },
    // Time-outs only catch hangs, so they are generous enough for a loaded machine.
    testTimeout: 360_000,
    hookTimeout: 1_800_000,
    ...options,
  },
})

/** These download programs, or take long. */
const APART = ['windows', 'package', 'clients', 'recipes', 'host', 'page']
/** Too slow for `npm test`: they start a real program, a shell or the command for every case, or wait in real time. */
const PROGRAM_TESTS = [
  'test/programs/**/*.test.ts',
  'test/cli/{cast,record,run,several-programs,terminal}.test.ts',
  'test/docs/{authoring,manual}.test.ts',
  'test/dsh/{jobs,kept-shells,lifecycle}.test.ts',
  'test/pitfalls/*.test.ts',
  'test/sessions/shells/{kept-shell*,manual}.test.ts',
]
/** On the simulated clock. */
const ENGINE_TESTS = ['test/{engine,channel,dialogue,screens}/**/*.test.ts', 'test/terminal/{text,screen}/**/*.test.ts']
const SHELL_TESTS = ['test/sessions/shells/{kept-shell*,manual,shell}.test.ts', 'test/dsh/kept-shells.test.ts']
/** Run again on the paths that macOS takes: what starts a program, and a recipe for each way in which programs read. */
const NO_PROC_TESTS = [
  'test/{pitfalls,tools,terminal/platform}/**/*.test.ts',
  'test/terminal/encoding.test.ts',
  'test/sessions/shells/*.test.ts',
  'test/recipes/{answer-prompts,create-vite,git-*,gpg-generate-key,npm-init,pager,passwd}.test.ts',
  'test/recipes/{psql,python-repl,sh-run,ssh-auth,ssh-keygen,ssh-run,sudo,telnet-run}.test.ts',
]
/** The manual shows results word for word, as they are on Linux. The others never wait for a question. */
const ONLY_WITH_PROC = ['test/tools/{docs,search,screenshot}.test.ts', 'test/sessions/shells/{choice,detect}.test.ts']

/** Their workers are set up in another way than the rest. */
const SPECIAL = [
  project('powershell', { include: SHELL_TESTS, provide: { powershell: true } }),
  project('mocks', { include: MOCKING_TESTS, isolate: true }),
  project('no-proc', { env: { DSH_EXPECT_NO_PROC: '1' }, include: NO_PROC_TESTS, exclude: ONLY_WITH_PROC }),
]
const EVERY_TEST = ['test/**/*.test.{ts,js}']
const SUITES = [
  ...APART.map((name) => project(name)),
  project('programs', { include: PROGRAM_TESTS }),
  project('unit', {
    include: EVERY_TEST,
    exclude: [...ENGINE_TESTS, ...PROGRAM_TESTS, ...APART.map((name) => `test/${name}/**`)],
  }),
]
/** A worker serves one project, and each new one loads and compiles the source again. So `--mode ci` joins the suites. */
const JOINED = project('joined', { include: EVERY_TEST, exclude: ENGINE_TESTS })
const ENGINE = project('engine', { include: ENGINE_TESTS })

const SLOW_FOLDERS = [...APART, 'programs']

/** Slow files start first, so that no worker is left alone with one at the end. A project's files stay together. */
class SlowFirst extends BaseSequencer {
  async sort(files) {
    const place = ({ moduleId, project }) => {
      const special = SPECIAL.findIndex(({ test }) => test.name === project.name)
      const folder = SLOW_FOLDERS.findIndex((name) => moduleId.startsWith(`${project.config.root}/test/${name}/`))
      return (special < 0 ? SPECIAL.length : special) * 100 + (folder < 0 ? SLOW_FOLDERS.length : folder)
    }
    return (await super.sort(files)).sort((a, b) => place(a) - place(b))
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    // Tests spend most of their time waiting for programs, so fewer would leave cores idle.
    maxWorkers: Math.min(4 * availableParallelism(), 8),
    globalSetup: ['test/support/run-folder.js', 'test/support/certificates.js'],
    sequence: { sequencer: SlowFirst },
    reporters: ['default', listSkipped, listFailures],
    projects: [...SPECIAL, ...(mode === 'ci' ? [JOINED] : SUITES), ENGINE],
  },
}))
