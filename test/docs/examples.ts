import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { folderWith } from '../engine/recipe/support.js'
import { ROOT } from '../support/cache.js'
import { CLI } from '../support/cli.js'
import { execute } from '../support/installed.js'

export const pageOf = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8')

export function blocksOf(page) {
  return [...page.matchAll(/^```(\w+)\n([\s\S]*?)^```$/gm)].map(([, language, text]) => ({
    language,
    text,
    // A block whose first line is a comment with a file's name is that file.
    file: /^(?:#|\/\/) ([\w.-]+\.\w+)\n/.exec(text)?.[1],
  }))
}

/** Each `$ command` of the page's console blocks, with the output shown for it. */
export function commandsOf(page) {
  return blocksOf(page)
    .filter(({ language }) => language === 'console')
    .flatMap(({ text }) => [...text.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)])
    .map(([, command, output]) => [command, output])
}

/** Runs a command beside the page's files, with the package and `others` installed, and gives its output as the docs print it. */
export async function outputOf(command, page, others = []) {
  const files = blocksOf(page).filter(({ file }) => file)
  const cwd = folderWith(Object.fromEntries(files.map(({ file, text }) => [file, text])))
  const modules = join(cwd, 'node_modules')
  mkdirSync(join(modules, '.bin'), { recursive: true })
  symlinkSync(ROOT, join(modules, 'dsh-expect'))
  symlinkSync(CLI, join(modules, '.bin', 'dsh-expect'))
  for (const name of others) symlinkSync(join(ROOT, 'node_modules', name), join(modules, name))
  const env = {
    PATH: join(modules, '.bin') + delimiter + process.env.PATH,
    HOME: cwd,
    npm_config_update_notifier: 'false',
  }
  const { stdout } = await execute('sh', ['-c', `exec 2>&1; ${command}; true`], { cwd, env })
  return stdout
    .replaceAll(cwd, '/home/ada')
    .replace(/(completed in |"wall_time_seconds":)[\d.]+/g, (_, label) => `${label}0.1`)
    .replace(/ +$/gm, '')
}
