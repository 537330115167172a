import { spawnSync } from 'node:child_process'
import { basename } from 'node:path'
import type { ProcessInfo } from '../process-info.js'

const ROW = /^ *(\d+) +(\d+) +(\d+) +(\S)\S* +(\S+) +(\w+ \w+ +\d+ [\d:]+ \d+) +(.*)$/gm

/** Every process, where there is no /proc. It takes tens of milliseconds, and is empty if `ps` cannot run. */
export function askPs({ environments = false } = {}): ProcessInfo[] {
  const columns = ['pid', 'ppid', 'pgid', 'stat', 'tty', 'lstart', 'command'].flatMap((name) => ['-o', `${name}=`])
  const { stdout } = spawnSync('ps', [environments ? 'axeww' : 'ax', ...columns], {
    env: { PATH: '/bin:/usr/bin', LC_ALL: 'C' },
    encoding: 'latin1',
    maxBuffer: 256 * 1024 * 1024,
    timeout: 5000,
  })
  return Array.from(
    (stdout ?? '').matchAll(ROW),
    ([, pid, parent, group, state = '', tty = '', started = '', line = '']) => ({
      ...{ pid: Number(pid), parent: Number(parent), group: Number(group), started: Date.parse(started) },
      ...{ state: state === 'U' ? 'D' : state, line, name: basename(line.split(' ')[0] ?? '') },
      terminal: /\d/.test(tty) ? 1 + Number(tty.replace(/\D/g, '')) : 0,
    }),
  )
}
