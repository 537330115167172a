import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'

/** vitest's global set-up: makes the folder that the test files of one run share, and returns its removal. */
export function setup() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-expect-run-')))
  process.env.DSH_EXPECT_RUN_FOLDER = folder
  return () => rmSync(folder, { recursive: true, force: true })
}

/** The JSON result of `make(folder)`, which is called once in a run of vitest. Other test files wait for that call. */
export async function oncePerRun(name, make) {
  const folder = join(process.env.DSH_EXPECT_RUN_FOLDER, name)
  const report = `${folder}.json`
  // Only the caller that creates the folder gets its path back.
  if (mkdirSync(folder, { recursive: true })) {
    const outcome = await make(folder).then(
      (value) => ({ value }),
      (error) => ({ error: error.stack }),
    )
    writeFileSync(`${report}.draft`, JSON.stringify(outcome))
    renameSync(`${report}.draft`, report)
  }
  while (!existsSync(report)) await setTimeout(100)
  const { value, error } = JSON.parse(readFileSync(report, 'utf8'))
  if (error) throw new Error(`Making the ${name} failed: ${error}`)
  return value
}
