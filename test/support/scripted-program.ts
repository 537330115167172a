import { sleep } from '../../src/terminal/clock.js'

class Exited extends Error {}

/** A transport whose program is an async function, with a line discipline that can echo. It ends when that returns. */
export class ScriptedProgram {
  tty = true
  pid = undefined
  queuedBytes = 0
  /** Everything that it was sent, with signals as `<SIGINT>`. */
  received = ''
  closed = false
  modes = { canonical: true, echo: true }
  /** What the system says while the program reads. */
  sign = 'strong'
  #unread = ''
  #wake
  #listener
  #ended = false

  constructor(clock, script) {
    this.clock = clock
    this.script = script
  }

  print(text) {
    if (!this.#ended) this.#listener.data(Buffer.from(typeof text === 'string' ? text.replaceAll('\n', '\r\n') : text))
  }

  sleep(ms) {
    return sleep(this.clock, ms)
  }

  async ask(prompt = '') {
    this.print(prompt)
    return (await this.#readUntil(() => this.#unread.indexOf('\r') + 1)).slice(0, -1)
  }

  async askSecret(prompt) {
    this.modes = { canonical: true, echo: false }
    const answer = await this.ask(prompt)
    this.modes = { canonical: true, echo: true }
    this.print('\n')
    return answer
  }

  /** Turns to raw mode, and reads whatever comes next. */
  key(prompt = '') {
    this.modes = { canonical: false, echo: false }
    this.print(prompt)
    return this.#readUntil(() => this.#unread.length)
  }

  exit(exit) {
    this.#end(typeof exit === 'number' ? { code: exit } : { signal: exit })
    throw new Exited()
  }

  listen(listener) {
    this.#listener = listener
    this.clock.setTimeout(async () => {
      try {
        await this.script(this)
        await this.sleep(1)
        this.#end({ code: 0 })
      } catch (error) {
        if (!(error instanceof Exited)) throw error
      }
    }, 1)
  }

  write(text) {
    this.received += text
    this.clock.setTimeout(() => {
      if (this.modes.echo) this.print(text.replaceAll('\r', '\n'))
      this.#unread += text
      this.#wake?.()
    }, 0)
  }

  inputWait() {
    return this.#wake ? this.sign : 'busy'
  }

  listening() {
    return this.#wake !== undefined
  }

  lineModes() {
    return this.modes
  }

  signal(name) {
    this.received += `<${name}>`
  }

  resize() {}

  async close() {
    this.closed = true
    this.#end({ signal: 'SIGHUP' })
  }

  async #readUntil(available) {
    while (!available()) {
      await new Promise((resolve) => {
        this.#wake = resolve
      })
      this.#wake = undefined
    }
    const text = this.#unread.slice(0, available())
    this.#unread = this.#unread.slice(text.length)
    return text
  }

  #end(exit) {
    if (this.#ended) return
    this.#ended = true
    this.#wake = undefined
    this.#listener.exit(exit)
  }
}
