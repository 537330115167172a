import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse, stringify } from 'yaml'

// From the working folder, since `npm run screens` runs a bundle that lies elsewhere.
export const FOLDER = join(process.cwd(), 'test', 'screens')

const pathOf = (name) => join(FOLDER, 'recordings', `${name}.yaml`)

export const recordingNames = () => readdirSync(join(FOLDER, 'recordings')).map((file) => file.replace(/\.yaml$/, ''))

export const readRecording = (name) => parse(readFileSync(pathOf(name), 'utf8'))

/** A recording that is made again keeps its label. */
export function writeRecording(name, { expected, turns, ...header }) {
  expected ??= existsSync(pathOf(name)) ? readRecording(name).expected : 'unlabelled'
  const lines = turns.flatMap(({ output, state, input }) => [
    '  - output:',
    ...output.map((chunk) => `      - ${json(chunk)}`),
    `    state: ${json(state)}`,
    ...(input === undefined ? [] : [`    input: ${json(input)}`]),
  ])
  writeFileSync(pathOf(name), `${stringify({ expected, ...header }, { lineWidth: 0 })}turns:\n${lines.join('\n')}\n`)
}

/** YAML also wants DEL and the C1 controls escaped. */
const json = (value) =>
  JSON.stringify(value).replace(/[\x7f-\x9f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`)
