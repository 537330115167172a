import { existsSync } from 'node:fs'
import { basename, delimiter, join } from 'node:path'
import { beforeAll, describe, expect, vi } from 'vitest'
import { needs } from '../../support/programs.js'
import { NEWER, newerPrograms } from './downloads.js'

/**
 * Programs reword their errors, so this defines the tests twice: on the system's `programs`, and with conda-forge's
 * package `name` first on `PATH`. Wording does not depend on /proc, so the suite without it has only the first.
 */
export function describeVersions(name, programs, define) {
  describe.runIf(needs(...programs))(`the system's ${name}`, () => define({ newer: false }))
  if (process.env.DSH_EXPECT_NO_PROC) return
  describe.runIf(needs('micromamba', ...programs))(`${name} ${NEWER[name]}`, () => {
    beforeAll(() => {
      const folders = newerPrograms(name)
      expect(folders.some((folder) => existsSync(join(folder, basename(programs[0]))))).toBe(true)
      vi.stubEnv('PATH', [...folders, process.env.PATH].join(delimiter))
      return () => vi.unstubAllEnvs()
    })
    define({ newer: true })
  })
}
