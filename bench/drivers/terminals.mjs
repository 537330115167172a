// What is measured inside a long-lived process, through the agent's tools or bare node-pty.
// Usage: CHECKOUT|node-pty spawn|flood|idle COMMAND
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { median } from '../measure.mjs'
import { openTools } from '../tools.mjs'

const [through, work, command] = process.argv.slice(2)
const TERMINALS = 64
const WINDOW_MS = 2000
const ASK_FOR_EVER = 'while printf "continue? "; read -r _; do :; done'

// Both ways offer `start(command)` and `answer()`, which resolve at the next prompt or at the exit.
async function throughTools() {
  const { call, close } = await openTools({ root: through })
  const settle = async (tool, input) => {
    const result = await call(tool, input)
    if (result.status === 'running') throw new Error(`${tool} saw neither a prompt nor an exit`)
    return result
  }
  return {
    async start(cmd) {
      const { job_id } = await settle('exec_command', { cmd })
      return () => settle('write_stdin', { job_id, chars: 'yes\n', yield_time_ms: 10_000 })
    },
    flood: (cmd) => call('exec_command', { cmd, yield_time_ms: 0 }),
    close,
  }
}

async function throughNodePty() {
  const { spawn } = await import('node-pty')
  const ptys = []
  const open = (cmd) => ptys[ptys.push(spawn('bash', ['-c', cmd], {})) - 1]
  return {
    async start(cmd) {
      const pty = open(cmd)
      let settle
      const settled = () =>
        new Promise((resolve) => {
          settle = resolve
        })
      pty.onData((data) => data.endsWith('? ') && settle())
      pty.onExit(() => {
        ptys.splice(ptys.indexOf(pty), 1)
        settle()
      })
      await settled()
      return () => {
        pty.write('yes\r')
        return settled()
      }
    },
    flood: (cmd) => open(cmd).onData(() => {}),
    close() {
      for (const pty of ptys) pty.kill()
    },
  }
}

async function secondsOf(action) {
  const began = performance.now()
  await action()
  return (performance.now() - began) / 1000
}

async function repeat(count, action) {
  const results = []
  while (results.length < count) results.push(await action())
  return results
}

const WORKS = {
  async spawn({ start }) {
    const times = await repeat(20, () => secondsOf(() => start(command)))
    return { seconds: times.reduce((sum, time) => sum + time) / times.length }
  },

  async flood({ start, flood }) {
    const answers = await repeat(TERMINALS - 1, () => start(ASK_FOR_EVER))
    await flood(command)
    const delay = monitorEventLoopDelay({ resolution: 1 })
    const until = performance.now() + WINDOW_MS
    const times = []
    delay.enable()
    await Promise.all(
      answers.map(async (answer, index) => {
        // Each terminal is answered four times a second, at its own moment.
        for (await sleep(4 * index); performance.now() < until; await sleep(250)) times.push(await secondsOf(answer))
      }),
    )
    return { seconds: delay.percentile(99) / 1e9, answerSeconds: median(times) }
  },

  async idle({ start }) {
    await repeat(TERMINALS, () => start(ASK_FOR_EVER))
    await sleep(1000)
    const before = process.cpuUsage()
    const seconds = await secondsOf(() => sleep(WINDOW_MS))
    const { user, system } = process.cpuUsage(before)
    return { load: (user + system) / 1e6 / seconds }
  },
}

const terminals = await (through === 'node-pty' ? throughNodePty() : throughTools())
try {
  console.log(JSON.stringify(await WORKS[work](terminals)))
} finally {
  await terminals.close()
}
