import { join } from 'node:path'
import { execute } from '../../support/installed.js'

const CHAT = join(import.meta.dirname, 'chat.js')
const LOOPBACK_ONLY = ['--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh']

/** Has the chat that `plan` describes, with no network but loopback, and returns what the model was given. */
export async function chatWith(plan, options) {
  const chat = execute('unshare', [...LOOPBACK_ONLY, process.execPath, CHAT], { ...options, maxBuffer: 1e8 })
  chat.child.stdin.end(JSON.stringify(plan))
  return JSON.parse((await chat).stdout)
}
