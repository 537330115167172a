// Drives the real `npm init` through the built command. It needs only Node and npm, so it runs on any system.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const CLI = fileURLToPath(new URL('../dist/cli.cjs', import.meta.url))

const answers = ['package name=demo', 'license=MIT']
// These show no default, so `--defaults` would stop at them.
const blanks = ['description=', 'test command=', 'repository=', 'keywords=', 'author=']
const COMMANDS = [
  ['run', 'npm-init', 'name=demo', 'license=MIT'],
  ['exec', ...[...answers, ...blanks].flatMap((answer) => ['--answer', answer]), '--defaults', '--', 'npm', 'init'],
]

for (const args of COMMANDS) {
  const cwd = mkdtempSync(join(tmpdir(), 'smoke-'))
  try {
    execFileSync(process.execPath, [CLI, ...args], { cwd, stdio: ['ignore', 'inherit', 'inherit'] })
    const { name, license } = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8'))
    assert.deepEqual({ name, license }, { name: 'demo', license: 'MIT' })
    console.log(`==> ${args[0]}: passed`)
  } finally {
    // On Windows, a process that is still ending keeps its folder for a moment.
    rmSync(cwd, { recursive: true, maxRetries: 10 })
  }
}
