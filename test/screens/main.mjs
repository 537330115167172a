// Node cannot run TypeScript, so the command is bundled first.
import { build } from 'esbuild'

const outfile = '.cache/screens-command.mjs'
const options = { bundle: true, packages: 'external', platform: 'node', format: 'esm' }
await build({ entryPoints: ['test/screens/command.ts'], outfile, ...options })
await import(`../../${outfile}`)
