// Simulated programs that ask questions in the ways of the common prompt libraries.
import { SimulatedClock } from '../../../src/terminal/simulated-clock.js'
import { createTerminal } from '../../../src/terminal/terminal.js'
import { play } from '../../engine/run/support.js'
import { ScriptedProgram } from '../../support/scripted-program.js'

const ERASE_LINE = '\x1b[2K\x1b[G'
const [HIDE, SHOW] = ['\x1b[?25l', '\x1b[?25h']

/** Behind ssh: the system sees a raw reader that always listens, and bytes take `latency` each way. */
class DistantProgram extends ScriptedProgram {
  constructor(clock, script, latency) {
    super(clock, script)
    this.latency = latency
  }

  print(text) {
    if (text) this.clock.setTimeout(() => super.print(text), this.latency)
  }

  write(text) {
    this.clock.setTimeout(() => super.write(text), this.latency)
  }

  inputWait = () => 'weak'
  listening = () => true
  lineModes = () => ({ canonical: false, echo: false })
}

/** `place` is what the system says of a program that reads, or the latency of one behind ssh. */
export function playAt(place, recipe, script, options) {
  const clock = new SimulatedClock()
  const program =
    typeof place === 'number' ? new DistantProgram(clock, script, place) : new ScriptedProgram(clock, script)
  program.sign = place
  const terminal = createTerminal(program, { size: { rows: 24, cols: 80 }, clock })
  return play(recipe, undefined, { on: { clock, program, terminal }, attached: false, attended: false, ...options })
}

/** What a question needs of its program. `gap` is the time between two writes of one frame. */
export class Asker {
  #keys = []

  constructor(program, gap) {
    this.program = program
    this.gap = gap
  }

  async draw(...parts) {
    for (const part of parts) {
      this.program.print(part)
      if (this.gap) await this.program.sleep(this.gap)
    }
  }

  raw() {
    this.program.modes = { canonical: false, echo: false }
  }

  async key() {
    if (this.#keys.length === 0) this.#keys = [...(await this.program.key())]
    return this.#keys.shift()
  }

  /** Reads a line key by key. `echo` gives what is drawn for the text so far. */
  async edit(echo) {
    let text = ''
    for (let key = await this.key(); key !== '\r'; key = await this.key()) {
      text += key
      this.program.print(echo(text))
    }
    return text
  }

  /** Reads a line through the kernel. Keys that were read too early count, as they do in a buffered reader. */
  async line(prompt) {
    this.program.modes = { canonical: true, echo: true }
    return this.#keys.includes('\r')
      ? this.edit(() => '')
      : this.#keys.splice(0).join('') + (await this.program.ask(prompt))
  }
}

const spelled = (key) => (key === 'y' ? 'Yes' : 'No')

/** Each asks `label`, and resolves to the answer. `log` is a line that may come while it is open. */
export const LINE_QUESTIONS = {
  plain: (asker, label) => asker.line(`${label}: `),

  async summarised(asker, label) {
    const text = await asker.line(`${label}? `)
    await asker.draw(`${label}: `, `${text}\n`)
    return text
  },

  async onTheLineAbove(asker, label) {
    const text = await asker.line(`${label}?\n> `)
    await asker.draw(`${label}: ${text}\n`)
    return text
  },

  async paintedTwice(asker, label, log) {
    asker.raw()
    await asker.draw(`\r${label}> `, `${' '.repeat(20)}\r`, `${label}> `)
    const text = await asker.edit(
      (typed) => typed.at(-1) + (log && typed.length === 2 ? `\n${log}\n${label}> ${typed}` : ''),
    )
    await asker.draw('\n')
    return text
  },

  async repaintedLine(asker, label) {
    asker.raw()
    await asker.draw(`? ${label}`, `\x1b[${label.length + 4}G`)
    const text = await asker.edit((typed) => `${ERASE_LINE}? ${label} ${typed}`)
    await asker.draw(`${ERASE_LINE}? ${label} ${text}`, `${ERASE_LINE}✔ ${label}`, ` ${text}\n`)
    return text
  },

  async framed(asker, label) {
    asker.raw()
    await asker.draw(`${HIDE}│\n◆  ${label}\n`, '│  _\n└\n')
    const text = await asker.edit((typed) => `\x1b[999D\x1b[4A\x1b[2B${ERASE_LINE}│  ${typed}█\x1b[2B`)
    await asker.draw('\x1b[999D\x1b[4A\x1b[1B\x1b[J', `◇  ${label}\n`, `│  ${text}\n${SHOW}`)
    return text
  },

  /** The frame is rubbed out and drawn anew, below any log line. */
  async movingFrame(asker, label, log) {
    const rubOut = '\x1b[2K\x1b[1A\x1b[2K\x1b[G'
    asker.raw()
    await asker.draw(`${HIDE}${label}: \n`)
    const text = await asker.edit(
      (typed) => `${rubOut}${log && typed.length === 2 ? `${log}\n` : ''}${label}: ${typed}\n`,
    )
    await asker.draw(rubOut, `${label}: ${text}\n${SHOW}`)
    return text
  },

  async rightPrompt(asker, label) {
    asker.raw()
    await asker.draw(`${label}> `, `\x1b[60Gmain\r\x1b[${label.length + 2}C`)
    const text = await asker.edit((typed) => typed.at(-1))
    await asker.draw(`\r${label}> ${text}\x1b[K`, '\n')
    return text
  },
}

export const YES_NO_QUESTIONS = {
  line: (asker, label) => asker.line(`${label}? [y/n] `),

  async oneKey(asker, label) {
    asker.raw()
    await asker.draw(`${label}? [y/n] `)
    const key = await asker.key()
    await asker.draw(key, '\n')
    return key
  },

  async oneSilentKey(asker, label) {
    asker.raw()
    await asker.draw(`${label}? [confirm]`)
    const key = await asker.key()
    await asker.draw('\n')
    return key
  },

  async oneKeyRepainted(asker, label) {
    asker.raw()
    await asker.draw(`${HIDE}? ${label} › (y/N)`)
    const key = await asker.key()
    await asker.draw(`${ERASE_LINE}✔ ${label} … `, `${spelled(key).toLowerCase()}\n${SHOW}`)
    return key
  },

  async oneKeyFramed(asker, label) {
    asker.raw()
    await asker.draw(`${HIDE}│\n◆  ${label}?\n`, '│  ● Yes / ○ No\n└\n')
    const key = await asker.key()
    await asker.draw('\x1b[999D\x1b[4A\x1b[1B\x1b[J', `◇  ${label}?\n`, `│  ${spelled(key)}\n${SHOW}`)
    return key
  },

  async repaintedWithEnter(asker, label) {
    asker.raw()
    await asker.draw(`? ${label}? (Y/n) `)
    const key = await asker.edit((typed) => `${ERASE_LINE}? ${label}? (Y/n) ${typed}`)
    await asker.draw(`${ERASE_LINE}✔ ${label}? `, `${spelled(key)}\n`)
    return key
  },
}
