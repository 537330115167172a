import { readdirSync } from 'node:fs'
import { basename, delimiter } from 'node:path'
import { beforeAll, describe, expect, vi } from 'vitest'
import { needs } from '../../support/programs.js'
import { NEWER, newerPrograms } from './downloads.js'

/**
 * Programs reword their errors, so this defines the tests twice: on Debian's `programs`, and with conda-forge's
 * package `name` first on `PATH`. Wording does not depend on /proc, so the suite without it has only the first.
 */
export function describeVersions(name, programs, define) {
  describe.runIf(needs(...programs))(`Debian's ${name}`, () => define({ newer: false }))
  if (process.env.DSH_EXPECT_NO_PROC) return
  describe.runIf(needs('micromamba', ...programs))(`${name} ${NEWER[name]}`, () => {
    beforeAll(() => {
      const folder = newerPrograms(name)
      expect(readdirSync(folder)).toContain(basename(programs[0]))
      vi.stubEnv('PATH', folder + delimiter + process.env.PATH)
      return () => vi.unstubAllEnvs()
    })
    define({ newer: true })
  })
}
