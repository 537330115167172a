import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { serveOnStdio } from '../../mcp/stdio.js'
import { UsageError } from '../../terminal/errors.js'

export async function run(args: string[]): Promise<number> {
  const options = { 'allow-secret': { type: 'string', multiple: true }, workspace: { type: 'string' } } as const
  const { values } = parseArgs({ args, options })
  const workspace = resolve(values.workspace ?? '')
  if (values.workspace === '' || !isFolder(workspace)) {
    throw new UsageError(`--workspace takes a folder that exists, and "${values.workspace}" is none.`)
  }
  const secrets = values['allow-secret'] ?? []
  // The argument is not repeated: it may well hold the secret itself.
  if (!secrets.every((name) => /^[A-Za-z_]\w*$/.test(name))) {
    throw new UsageError('--allow-secret takes the name of one environment variable, not its value.')
  }
  for (const name of secrets.filter((each) => !process.env[each])) {
    console.error(`dsh-expect: ${name} is allowed as a secret, but is not set in this server's environment.`)
  }
  await serveOnStdio({ secrets, workspace })
  return 0
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory()
}
