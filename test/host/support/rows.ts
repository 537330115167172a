import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratch } from '../../support/scratch.js'
import { PATIENT } from '../../tools/support.js'

/** The patch row that configures the plugin. */
export const configured = (config) => ({ id: 'dsh-expect', config: { ...PATIENT, ...config } })

/** The patch row that adds a plugin with this source. */
export function localPlugin(source) {
  const file = join(scratch(), 'plugin.mjs')
  writeFileSync(file, source)
  return { insert: [{ id: 'local', name: file }] }
}
