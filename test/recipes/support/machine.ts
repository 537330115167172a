import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, openSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'
import { needs } from '../../support/programs.js'
import { scratch } from '../../support/scratch.js'
import { germanLocale } from './locale.js'

const SET_UP = fileURLToPath(new URL('./machine.sh', import.meta.url))
const PATH = '/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin'

/** The accounts that machine.sh makes. Only the first may use sudo. */
export const ADMIN = { user: 'test-admin', password: 'admin pass $1' }
export const GUEST = { user: 'test-guest', password: 'guest pass $2' }

/** Whether to run the tests that need root and a Debian system. They run only on request. */
export function systemTests(...programs) {
  if (process.env.DSH_EXPECT_SYSTEM_TESTS === '1') return needs('unshare', 'nsenter', 'setpriv', 'sudo', ...programs)
  if (process.env.CI) throw new Error('CI must run the system tests: set DSH_EXPECT_SYSTEM_TESTS=1')
  return false
}

/** Makes the namespace, and returns a descriptor that keeps it alive. Unlike a pid, it can never come to mean another. */
async function openNamespace() {
  const accounts = [ADMIN, GUEST].flatMap(({ user, password }) => [user, password])
  const child = spawn('unshare', ['--mount', 'sh', SET_UP, scratch(), ...accounts], { env: { PATH } })
  const errors = text(child.stderr)
  const closed = once(child, 'close')
  const ready = await Promise.race([once(child.stdout, 'data'), closed.then(() => false)])
  if (!ready) throw new Error(`The test machine did not start: ${await errors}`)
  const descriptor = openSync(`/proc/${child.pid}/ns/mnt`, 'r')
  child.stdin.end()
  await closed
  return descriptor
}

/** A throw-away copy of this system in a private mount namespace. What changes there is gone when the test ends. */
export async function startMachine() {
  const descriptor = await openNamespace()
  onTestFinished(() => closeSync(descriptor))
  const homeOf = (user) => (user === 'root' ? '/root' : `/home/${user}`)

  /** The command that runs what follows it inside, as `user` and in that user's home folder. */
  const enter = (user = 'root') => [
    ...['nsenter', `--mount=/proc/${process.pid}/fd/${descriptor}`, '--'],
    ...['setpriv', `--reuid=${user}`, `--regid=${user}`, '--init-groups', '--'],
    ...['env', '-C', homeOf(user), `HOME=${homeOf(user)}`, `PATH=${PATH}`],
  ]

  /** Runs a script inside and returns what it printed. Throws if any command in it fails. */
  function sh(script, { user, input, env } = {}) {
    const [program, ...args] = [...enter(user), 'sh', '-ec', script]
    return execFileSync(program, args, { input, env: { PATH, ...env }, encoding: 'utf8', stdio: 'pipe' }).trimEnd()
  }

  /** Copies the contents of a folder of the real system inside. */
  function copyIn(from, to) {
    const unpack = [...enter(), 'sh', '-ec', 'mkdir -p "$0"; tar -xC "$0"', to]
    execFileSync('sh', ['-c', 'tar -cC "$0" . | "$@"', from, ...unpack], { env: { PATH }, stdio: 'pipe' })
  }

  return {
    enter,
    sh,
    copyIn,
    /** Options for `runRecipe` that run the recipe's program inside. */
    as: (user, options) => ({ wrap: enter(user), ...options }),
    write: (path, input, user) =>
      sh('mkdir -p "$(dirname "$FILE")"; cat >"$FILE"', { user, input, env: { FILE: path } }),
    /** Every wrong password that has reached PAM. */
    refusedPasswords: () => sh('cat /var/log/refused-passwords').split('\n').filter(Boolean),
    /** Asks PAM, as a login would. */
    accepts: (user, password) =>
      sh(`su ${user} -c true >/dev/null 2>&1 && echo yes || true`, { user: GUEST.user, input: `${password}\n` }) ===
      'yes',
    /** Installs the German locale, and returns the environment of a person who uses it. */
    german() {
      copyIn(germanLocale(), '/usr/lib/locale/de_DE.UTF-8')
      return { LANG: 'de_DE.UTF-8', LC_ALL: 'de_DE.UTF-8', LANGUAGE: 'de' }
    },
  }
}
