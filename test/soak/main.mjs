// Drives the tools hard, with random kills and aborts, and fails if anything is lost, misdelivered or left behind.
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import * as esbuild from 'esbuild'
import fc from 'fast-check'
import { bundling } from '../../scripts/build/bundling.mjs'
import { ROOT } from '../support/cache.js'
import { soakHolders } from './holders.mjs'
import { heapInUse, openFiles, processesLeft } from './leftovers.mjs'
import { Run } from './run.mjs'
import { PROGRAMS_A_RUN, SCENARIOS } from './scenarios.mjs'

const { values: flags } = parseArgs({
  options: {
    short: { type: 'boolean' },
    seed: { type: 'string', default: '1' },
    scenario: { type: 'string', multiple: true, default: [...Object.keys(SCENARIOS), 'holders'] },
  },
})

const AT_A_TIME = 64
const [ROUNDS, RUNS_A_ROUND, HOLDERS] = flags.short ? [3, 128, 24] : [10, 200, 200]
const HANG_MS = 120_000
const SETTLE_MS = 20_000
// Compiled code still grows a little. One terminal that is never freed weighs tens of kilobytes.
const MOST_HEAP_GROWTH = 2_000_000

const SETTINGS = {
  // A recipe that only runs others has a session too.
  maxSessions: AT_A_TIME * (PROGRAMS_A_RUN + 1),
  maxOutputBytes: 16_384,
  finishedJobTtlMs: 2000,
  defaultYieldTimeMs: 2 * HANG_MS,
  pollYieldTimeMs: 2 * HANG_MS,
}

const IN_PROCESS = flags.scenario.filter((name) => name !== 'holders')

const PLAN = {
  tty: fc.constantFrom(true, true, true, false),
  lines: fc.nat(600),
  questions: fc.integer({ min: 1, max: 4 }),
  disturbance: fc.option(
    fc.record({ kind: fc.constantFrom('kill', 'abort', 'close'), call: fc.nat(1), delayMs: fc.nat(200) }),
    { freq: 2 },
  ),
}

async function loadTools() {
  const outfile = join(ROOT, '.cache', 'soak-tools.mjs')
  await esbuild.build({ ...bundling, entryPoints: ['src/tools/index.ts'], outfile })
  await esbuild.stop()
  return import(outfile)
}

const { createToolbox } = await loadTools()
const folder = mkdtempSync(join(tmpdir(), 'dsh-expect-soak-'))
const temporary = join(folder, 'tmp')
mkdirSync(temporary)
process.env.TMPDIR = temporary
process.env.DSH_HOME = folder

const mark = `SOAK=${folder}\0`
const { tools, openSessions } = createToolbox(SETTINGS)
const host = { workspace: () => folder, env: () => ({ PATH: process.env.PATH, SOAK: folder }) }
// They stay open throughout, so that closing them cannot hide a leak.
const callers = Array.from({ length: AT_A_TIME }, () => openSessions(host))
const totals = { runs: 0, bytes: 0, kill: 0, abort: 0, close: 0, faults: 0 }

function report(fault) {
  totals.faults++
  console.error(`FAULT ${fault}`)
}

async function perform(plan, sessions) {
  const run = new Run({ ...plan, id: `run${++totals.runs}` }, tools, sessions)
  const hang = setTimeout(() => {
    report(`${JSON.stringify(plan)} hangs after ${JSON.stringify(run.output.slice(-100))}`)
    void sessions.closeAll()
  }, HANG_MS)
  await run.perform().catch((error) => report(`${JSON.stringify(plan)}: ${error.message}`))
  clearTimeout(hang)
  totals.bytes += Buffer.byteLength(run.output)
  if (run.disturbed) totals[run.disturbed]++
}

async function performAll(plans) {
  const queue = plans.values()
  await Promise.all(
    callers.map(async (sessions) => {
      for (const plan of queue) await perform(plan, sessions)
    }),
  )
}

/** A caller keeps the terminal that it last typed into, for a draft. The same small one makes the rounds' heaps comparable. */
async function typeLast(sessions) {
  const exec = tools.find(({ name }) => name === 'exec_command')
  await exec.execute({ cmd: 'read x', steps: [{ chars: '\n' }] }, { sessions, signal: new AbortController().signal })
}

function leftovers(usualFiles) {
  return [
    ...callers.flatMap((sessions) => sessions.all().map(({ id }) => `terminal ${id}`)),
    ...processesLeft(mark).map((each) => `process ${each}`),
    ...readdirSync(temporary).map((name) => `file ${name}`),
    // Node keeps /dev/null open from its first pipe on.
    ...openFiles().flatMap((file) => (usualFiles.includes(file) || file === '/dev/null' ? [] : `descriptor ${file}`)),
  ]
}

/** Finished jobs are freed after a while, and then nothing may be left. */
async function checkLeftovers(usualFiles) {
  const deadline = performance.now() + SETTLE_MS
  while (leftovers(usualFiles).length > 0 && performance.now() < deadline) await delay(250)
  for (const each of leftovers(usualFiles)) report(`left behind: ${each}`)
}

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`

async function soakTools(usualFiles) {
  console.log(`${ROUNDS * RUNS_A_ROUND} runs, ${AT_A_TIME} at a time, seed ${flags.seed}`)
  const plan = fc.record({ scenario: fc.constantFrom(...IN_PROCESS), ...PLAN })
  const plans = fc.sample(fc.noBias(plan), { seed: Number(flags.seed), numRuns: ROUNDS * RUNS_A_ROUND })
  const heaps = []
  for (let round = 0; round < ROUNDS && totals.faults === 0; round++) {
    await performAll(plans.slice(round * RUNS_A_ROUND, (round + 1) * RUNS_A_ROUND))
    for (const sessions of callers) await typeLast(sessions)
    await checkLeftovers(usualFiles)
    heaps.push(heapInUse())
    console.log(`${String(totals.runs).padStart(5)} runs, heap ${megabytes(heaps.at(-1))}`)
  }
  const growth = heaps.at(-1) - heaps[0]
  if (growth > MOST_HEAP_GROWTH) report(`the heap grew by ${megabytes(growth)}`)
}

const usualFiles = openFiles()
if (IN_PROCESS.length > 0) await soakTools(usualFiles)
if (flags.scenario.includes('holders')) {
  const env = { ...host.env(), TMPDIR: temporary, DSH_HOME: folder }
  await soakHolders({ count: HOLDERS, seed: Number(flags.seed), cwd: folder, env, report })
  await checkLeftovers(usualFiles)
}

await Promise.all(callers.map((sessions) => sessions.closeAll()))
rmSync(folder, { recursive: true })
const { runs, bytes, kill, abort, close, faults } = totals
const disturbed = `${kill} killed, ${abort} aborted, ${close} closed`
console.log(
  `${runs} runs (${disturbed}), ${megabytes(bytes)} read, ${Math.round(process.uptime())} s: ${faults} faults`,
)
process.exitCode = faults > 0 ? 1 : 0
