import { once } from 'node:events'
import type { LineModes } from '../transport.js'
import { spawnWithoutMasters } from './masters.js'

/** Node has no `tcgetattr`, so `stty` reads the flags. Undefined if it cannot. */
export async function readLineModes(slavePath: string): Promise<LineModes | undefined> {
  try {
    const stty = spawnWithoutMasters('stty', [process.platform === 'linux' ? '-F' : '-f', slavePath, '-a'], {
      stdio: ['ignore', 'pipe', 'ignore'],
      env: { PATH: `/usr/bin:/bin:${process.env.PATH}`, LC_ALL: 'C' },
    })
    let report = ''
    stty.stdout?.on('data', (more) => {
      report += more
    })
    const [code] = await once(stty, 'close')
    const flags = report.split(/\s+/)
    return code === 0 ? { canonical: flags.includes('icanon'), echo: flags.includes('echo') } : undefined
  } catch {
    return undefined
  }
}
