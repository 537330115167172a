import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/

/** This addon comes from xterm.js's repository, and is published without the licence file that covers it there. */
const LICENSED_WITH = { '@xterm/addon-serialize': 'node_modules/@xterm/xterm' }

/** The licence of every package that has a file among `inputs`, which a bundle must carry with their code. */
export function listLicences(inputs) {
  const folders = new Set(inputs.flatMap((input) => input.match(PACKAGE_FOLDER) ?? []))
  return [...folders].sort().map(readLicence).join('\n\n')
}

function readLicence(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const source = LICENSED_WITH[name] ?? folder
  const file = readdirSync(source).find((entry) => /^licen[cs]e/i.test(entry))
  if (!file) throw new Error(`${name} is bundled, but ${folder} has no licence file`)
  return `===== ${name} ${version} =====\n\n${readFileSync(join(source, file), 'utf8').trim()}\n`
}
