import { delimiter } from 'node:path'
import { beforeAll, describe, vi } from 'vitest'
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
      vi.stubEnv('PATH', newerPrograms(name) + delimiter + process.env.PATH)
      return () => vi.unstubAllEnvs()
    })
    define({ newer: true })
  })
}
