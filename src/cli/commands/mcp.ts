import { parseArgs } from 'node:util'
import { serveOnStdio } from '../../mcp/stdio.js'
import { UsageError } from '../../terminal/errors.js'

export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: { 'allow-secret': { type: 'string', multiple: true } } })
  const secrets = values['allow-secret'] ?? []
  // The argument is not repeated: it may well hold the secret itself.
  if (!secrets.every((name) => /^[A-Za-z_]\w*$/.test(name))) {
    throw new UsageError('--allow-secret takes the name of one environment variable, not its value.')
  }
  for (const name of secrets.filter((each) => !process.env[each])) {
    console.error(`dsh-expect: ${name} is allowed as a secret, but is not set in this server's environment.`)
  }
  await serveOnStdio(secrets)
  return 0
}
