import { join } from 'node:path'
import { UsageError } from './errors.js'
import { homeFolder } from './platform/index.js'

/** Where we keep files for this user, inside the harness's folder. */
export function ownFolder(): string {
  const { DSH_HOME } = process.env
  if (DSH_HOME) return join(DSH_HOME, 'dsh-expect')
  const home = homeFolder()
  if (!home) throw new UsageError('there is no home folder; set HOME or DSH_HOME')
  return join(home, '.dsh', 'dsh-expect')
}
