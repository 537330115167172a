import { stringify } from 'yaml'
import { judge } from './judge.js'
import { record } from './record.js'
import { readRecording, recordingNames } from './recording.js'
import { replay } from './replay.js'
import { SCENES } from './scenes/index.js'

const [action, ...prefixes] = process.argv.slice(2)
const isWanted = (name) => name && (prefixes.length === 0 || prefixes.some((prefix) => name.startsWith(prefix)))

async function* replayed() {
  for (const name of recordingNames().filter(isWanted)) {
    const { expected, ...recording } = readRecording(name)
    const { terminal, question } = await replay(recording)
    const grid = terminal.grid()
    const screen = grid.rows.map(({ text }) => text)
    yield { name, expected, question, grid, state: recording.turns.at(-1).state, ...judge(expected, question, screen) }
  }
}

/** Text in inverse video or on a colour of its own is between « and ». */
function marked({ cells }) {
  const looks = cells.map(({ inverse, bg }) => `${inverse} ${bg}`)
  const text = cells.map((cell, at) => {
    const stands = cell.inverse || cell.bg !== -1
    const opens = stands && looks[at] !== looks[at - 1]
    const closes = stands && looks[at] !== looks[at + 1]
    return `${opens ? '«' : ''}${cell.text}${closes ? '»' : ''}`
  })
  return text
    .join('')
    .replace(/«( *)»/g, '$1')
    .trimEnd()
}

const ACTIONS = {
  async record() {
    const waiting = SCENES.filter(({ steps }) => steps.some(([, name]) => isWanted(name)))
    const work = async () => {
      for (let scene = waiting.shift(); scene; scene = waiting.shift()) {
        await record(scene).catch((error) => {
          console.error(`${scene.run}: ${error.message}\n`)
          process.exitCode = 1
        })
      }
    }
    await Promise.all([work(), work(), work(), work()])
  },

  async show() {
    for await (const { name, expected, question, grid, state, verdict, why } of replayed()) {
      const { row, column, hidden } = grid.cursor
      console.log(`=== ${name}: cursor ${row + 1},${column + 1}${hidden ? ' hidden' : ''} ${JSON.stringify(state)}`)
      for (const [at, line] of grid.rows.entries()) if (line.text) console.log(`${at + 1}|`.padStart(3) + marked(line))
      // Whoever labels a screen must not see what is read there.
      if (expected !== 'unlabelled') console.log(stringify({ expected, read: question ?? 'none', verdict, why }))
    }
  },

  async faults() {
    for await (const { name, verdict, why } of replayed()) {
      if (verdict !== 'right') console.log(`  '${name}': '${verdict}', // ${why}`)
    }
  },
}

if (Object.hasOwn(ACTIONS, action)) await ACTIONS[action]()
else {
  console.error('Usage: npm run screens -- record|show|faults [START OF A NAME]...')
  process.exitCode = 2
}
