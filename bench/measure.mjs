import { spawnSync } from 'node:child_process'
import { BUILD_NUMBER } from './contenders.mjs'

// NODE_EXTRA_CA_CERTS and its like slow the start of every Node process, which would flatter a ratio to `node -e 0`.
export const PLAIN_ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')))

function median(values) {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

/** The median of each number in `samples`, by key. */
export function medians(samples) {
  const keys = Object.keys(samples[0]).filter((key) => typeof samples[0][key] === 'number')
  return {
    ...samples[0],
    ...Object.fromEntries(keys.map((key) => [key, median(samples.map((sample) => sample[key]))])),
  }
}

/**
 * Runs the contenders in turn, round after round, so that a change in the machine's load falls on all of them.
 * Returns the medians by name.
 *
 * A contender has an `argv`, and may have: the `exitCode` and the number of reported `builds` that prove its work;
 * `weigh` to record peak memory; `slow` to run it once and give up after that many seconds; an `env`; `isJson: false` if
 * it prints no report. Its `seconds` are those of the whole process.
 */
export function compare(contenders, repeats) {
  const samples = new Map(Object.keys(contenders).map((name) => [name, []]))
  for (let round = 0; round < repeats; round++) {
    for (const [name, contender] of Object.entries(contenders)) {
      if (round === 0 || !contender.slow) samples.get(name).push(runOnce(contender))
    }
  }
  return Object.fromEntries([...samples].map(([name, taken]) => [name, medians(taken)]))
}

function runOnce({ argv, exitCode = 0, builds = 0, weigh, slow, env = PLAIN_ENV, isJson = true }) {
  const [program, ...args] = weigh ? ['/usr/bin/time', '--format', '%M', ...argv] : argv
  const began = performance.now()
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    env,
    encoding: 'utf8',
    timeout: slow && slow * 1000,
  })
  const seconds = (performance.now() - began) / 1000
  if (error?.code === 'ETIMEDOUT') return { seconds: slow, gaveUp: true }
  if (error) throw error

  const fail = () => {
    throw new Error(`${argv.join(' ')} did not do its work (exit code ${status}):\n${stdout}${stderr}`)
  }
  if (status !== exitCode) fail()
  if (!isJson) return { seconds }
  // A peer that runs once for each host prints one object each time.
  const reports = JSON.parse(`[${stdout.replaceAll('}\n{', '},{')}]`)
  const numbers = reports.flatMap(({ captures }) => captures?.build ?? [])
  if (numbers.length !== builds || numbers.some((number) => number !== BUILD_NUMBER)) fail()
  const peak = weigh && { megabytes: Number(stderr.trim().split('\n').at(-1)) * 1024e-6 }
  return { seconds, ...reports[0], ...peak }
}
