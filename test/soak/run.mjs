import assert from 'node:assert/strict'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { SCENARIOS } from './scenarios.mjs'

// Half a character, and a kept shell's report of how its command died.
const LAST_WORDS = /\ufffd?((Hangup|Terminated|Killed|bash: .*tcsetattr.*)\n)?$/

/** One scenario for one caller, disturbed as its plan says, and then checked. */
export class Run {
  /** Without an `output`, the scenario checks that by itself. For several programs, `typedBy` has each id's input. */
  expected = { output: '', typed: '' }
  output = ''
  jobId
  /** The kind of disturbance, once it has happened. */
  disturbed
  mayBeKilled = true
  #plan
  #tools
  #sessions
  #abort = new AbortController()
  #calls = 0
  #timer
  #closing

  constructor(plan, tools, sessions) {
    this.#plan = plan
    this.#tools = tools
    this.#sessions = sessions
  }

  async perform() {
    try {
      await SCENARIOS[this.#plan.scenario](this, this.#plan)
    } catch (error) {
      if (error !== this.#abort.signal.reason) throw error
    } finally {
      clearTimeout(this.#timer)
      await Promise.all([this.#closing, this.#close()])
    }
    this.#abort = new AbortController()
    if (this.jobId) await this.readOn({ truncated: true })
    this.#check()
  }

  async call(name, input) {
    const { disturbance } = this.#plan
    if (this.#calls++ === disturbance?.call && !this.#closing) {
      this.#timer = setTimeout(() => this.#disturb(disturbance.kind), disturbance.delayMs)
    }
    const result = await this.#execute(name, input, this.#abort.signal)
    assert.equal(result.dropped_bytes, undefined)
    this.jobId ??= result.job_id
    this.output += result.output
    return result
  }

  /** Polls until the program asks or has ended, and all of its output is read. */
  async readOn(last) {
    let result = last
    while (result.truncated || result.status === 'running') {
      result = await this.call('write_stdin', { job_id: this.jobId })
    }
    return result
  }

  #execute(name, input, signal) {
    return this.#tools.find((tool) => tool.name === name).execute(input, { sessions: this.#sessions, signal })
  }

  /** The soak frees finished terminals early, but not one that is attended. On a busy machine a close outlasts that time. */
  #close() {
    const close = () => this.#execute('manage_session', { action: 'close', job_id: this.jobId })
    this.#closing ??= this.jobId && this.#sessions.find(this.jobId).reader.attend(close)
    return this.#closing
  }

  #disturb(kind) {
    const terminal = this.#sessions.all().find((session) => !session.terminal.exit)?.terminal
    if (kind === 'abort') this.#abort.abort()
    else if (kind === 'close' && this.jobId) this.#close()
    else if (!terminal || !this.mayBeKilled || !killGroup(terminal.pid)) return
    this.disturbed = kind === 'close' && !this.#closing ? 'kill' : kind
  }

  #check() {
    const { typed, typedBy = { [this.#plan.id]: typed } } = this.expected
    for (const [id, text] of Object.entries(typedBy)) {
      const file = join(this.#sessions.directory(), `${id}.typed`)
      this.#compare('input', existsSync(file) ? readFileSync(file, 'utf8') : '', text)
      rmSync(file, { force: true })
    }
    if (this.expected.output !== undefined) this.#compare('output', this.output, this.expected.output)
  }

  /** A disturbed run may stop early, but has no hole and nothing foreign. */
  #compare(what, actual, expected) {
    if (this.disturbed ? expected.startsWith(actual.replace(LAST_WORDS, '')) : actual === expected) return
    let at = 0
    while (actual[at] === expected[at]) at++
    const [found, wanted] = [actual, expected].map((text) => JSON.stringify(text.slice(Math.max(0, at - 20), at + 60)))
    assert.fail(`the ${what} differs at ${at} of ${expected.length}: found ${found}, expected ${wanted}`)
  }
}

function killGroup(leader) {
  try {
    return process.kill(-leader, 'SIGKILL')
  } catch {
    return false
  }
}
