// The shell commands, with kills of the command, the holder and the program. It runs what `npm run build` made.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { ROOT } from '../support/cache.js'
import { answerTo, expectDialogue, PROGRAM } from './scenarios.mjs'

const AT_A_TIME = 16
const HANG_MS = 120_000
const MOST_COMMANDS = 60

const PLAN = fc.record({
  lines: fc.nat(1500),
  questions: fc.integer({ min: 1, max: 3 }),
  kill: fc.constantFrom(undefined, 'command', 'command', 'holder', 'holder by SIGTERM', 'program'),
  /** The kill comes during this command, after this share of the time that the last one of its kind took. */
  during: fc.nat(2),
  share: fc.nat(100),
  /** Otherwise it is left to `close --all`. */
  closes: fc.constantFrom(true, true, true, false),
})

// The sleep ignores the hang-up, so that only a close, or the clearing of a dead holder, ends it.
const START = `echo $PPID $$ > "$1.pids"; trap '' HUP; sleep 1000 & exec sh "$0" "$@"`

/** The latest time that each kind of command took, which on a busy machine is anything. */
const tookMs = { exec: 1000, send: 300, read: 300 }

class Conversation {
  killed = false
  #plan
  #options
  #commands = 0
  #expected = { output: '', typed: '' }
  /** Where the next page may begin. After a killed command that had printed its page, there are two such places. */
  #places = [0]

  constructor(plan, options) {
    this.#plan = plan
    this.#options = options
    expectDialogue({ expected: this.#expected }, { ...plan, tty: true })
  }

  async perform() {
    const { id, lines, questions, kill, closes } = this.#plan
    const exec = ['exec', '--name', id, '--', 'sh', '-c', START, PROGRAM, id, lines, questions]
    const isLost = () => this.killed && kill !== 'command'
    let result = await this.#command(exec)
    while (!(result.status === 'exited' && !result.truncated) && !(result.error && isLost())) {
      assert.ok(this.#commands < MOST_COMMANDS, `it goes round in circles: ${JSON.stringify(result).slice(0, 300)}`)
      assert.ok(this.killed || !result.error, result.error)
      const question = result.status === 'waiting' && !result.truncated && /\d+/.exec(result.question.text)[0]
      // An `exec` that was killed early has started nothing.
      const next = /no terminal/.test(result.error)
        ? exec
        : question
          ? ['send', id, answerTo(id, question)]
          : ['read', id]
      result = await this.#command(next)
    }
    const typed = this.#file('typed') ?? ''
    if (isLost()) assert.ok(this.#expected.typed.startsWith(typed), `it read ${JSON.stringify(typed)}`)
    else {
      assert.deepEqual([result.exit_code, typed], [0, this.#expected.typed])
      assert.ok(this.#places.includes(this.#expected.output.length), 'the end of the output is missing')
    }
    if (closes) await dshExpect(['close', id], this.#options).ended
  }

  async #command([verb, ...args]) {
    const { during, share, kill } = this.#plan
    const started = performance.now()
    const { child, ended } = dshExpect([verb, '--json', '--timeout', 'none', ...args], this.#options)
    const isDue = kill && !this.killed && this.#commands >= during
    const timer = isDue && setTimeout(() => this.#kill(child), (tookMs[verb] * share) / 100)
    this.#commands++
    const { signal, stdout, stderr } = await ended
    clearTimeout(timer)
    assert.notEqual(signal, 'SIGTERM', `${verb} hangs`)
    if (!signal) tookMs[verb] = performance.now() - started
    if (signal && !stdout.endsWith('}\n')) return {}
    assert.match(stdout, /^\{/, stderr)
    const result = JSON.parse(stdout)
    if (!result.error) this.#follow(result.output, signal !== null)
    return signal ? {} : result
  }

  #follow(page, mayComeAgain) {
    // A program that is ended may have written half a character.
    const whole = this.killed ? page.replace(/\ufffd$/, '') : page
    const fitting = this.#places.filter((at) => this.#expected.output.startsWith(whole, at))
    assert.ok(fitting.length > 0, `the page ${JSON.stringify(page.slice(0, 60))} is not the one at ${this.#places}`)
    this.#places = [...fitting.map((at) => at + whole.length), ...(mayComeAgain ? fitting : [])]
  }

  #kill(command) {
    const { kill } = this.#plan
    const [holder, program] = (this.#file('pids') ?? '').split(' ').map(Number)
    const pid = kill === 'command' ? command.pid : kill === 'program' ? program : holder
    try {
      // One that has ended may have left its id to a stranger.
      if (!readFileSync(`/proc/${pid}/environ`, 'latin1').includes(`SOAK=${this.#options.env.SOAK}\0`)) return
      this.killed = process.kill(pid, kill.endsWith('SIGTERM') ? 'SIGTERM' : 'SIGKILL')
    } catch {}
  }

  #file(ending) {
    const path = join(this.#options.cwd, `${this.#plan.id}.${ending}`)
    return existsSync(path) ? readFileSync(path, 'utf8') : undefined
  }
}

function dshExpect(args, options) {
  let child
  const ended = new Promise((resolve) => {
    const argv = [join(ROOT, 'dist', 'cli.cjs'), ...args.map(String)]
    child = execFile(process.execPath, argv, { ...options, timeout: HANG_MS }, (_, stdout, stderr) =>
      resolve({ signal: child.signalCode, stdout, stderr }),
    )
  })
  return { child, ended }
}

/** Afterwards nothing may be left in `env.TMPDIR`, and no process. The caller checks that. */
export async function soakHolders({ count, seed, cwd, env, report }) {
  const options = { cwd, env: { ...env, NODE_DISABLE_COMPILE_CACHE: '1' } }
  const plans = fc.sample(fc.noBias(PLAN), { seed, numRuns: count }).entries()
  const kills = {}
  async function work() {
    for (const [index, plan] of plans) {
      const conversation = new Conversation({ ...plan, id: `held${index}` }, options)
      await conversation.perform().catch((error) => report(`held${index} ${JSON.stringify(plan)}: ${error.message}`))
      if (conversation.killed) kills[plan.kill] = (kills[plan.kill] ?? 0) + 1
    }
  }
  await Promise.all(Array.from({ length: AT_A_TIME }, work))
  await dshExpect(['close', '--all'], options).ended

  // The folder in which holders register stays, and has to be empty.
  for (const path of readdirSync(env.TMPDIR).map((name) => join(env.TMPDIR, name))) {
    if (/dsh-expect-\d+-\w+$/.test(path) && readdirSync(path).length === 0) rmSync(path, { recursive: true })
  }
  const killed = Object.entries(kills).map(([what, times]) => `${what} ${times}`)
  console.log(`${count} holders, ${AT_A_TIME} at a time; killed: ${killed.join(', ') || 'none'}`)
}
