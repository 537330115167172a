import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/

/** The licence of every package that has a file among `inputs`, which a bundle must carry with their code. */
export function listLicences(inputs) {
  const folders = new Set(inputs.flatMap((input) => input.match(PACKAGE_FOLDER) ?? []))
  return [...folders].sort().map(readLicence).join('\n\n')
}

function readLicence(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry))
  if (!file) throw new Error(`${name} is bundled, but ${folder} has no licence file`)
  return `===== ${name} ${version} =====\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`
}
