import { randomBytes } from 'node:crypto'
import { rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Call } from '../sessions/call.js'
import type { Session } from '../sessions/session.js'
import { UsageError } from '../terminal/errors.js'
import { takeScreenshot } from '../terminal/screen/screenshot.js'

/** A picture of the program that a caller sees under this session's id. */
export function screenshotOf({ shown, id }: Session, format: 'png' | 'svg'): Promise<Buffer> {
  if (!shown.hasProgram) throw new UsageError(`${id} only runs other recipes, so it has no screen`)
  return takeScreenshot(shown.terminal, format)
}

/** Gives the host a PNG. If it takes none, resolves to the path of a private file that lasts as long as the session. */
export async function showScreenshot(session: Session, { sessions, showImage }: Call): Promise<string | undefined> {
  const png = await screenshotOf(session, 'png')
  if (await showImage?.(png)) return undefined
  const path = join(sessions.settings.spillDir ?? tmpdir(), `dsh-expect-${randomBytes(12).toString('hex')}.png`)
  writeFileSync(path, png, { flag: 'wx', mode: 0o600 })
  session.on('dispose', () => rmSync(path, { force: true }))
  return path
}
