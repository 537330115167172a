import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

const OWN_IMPORT = /(?<=(?:from |import\()['"])\.\.?\/[^'"]+(?=\.js['"])/g

/** The declarations that the library's entry leads to, by path under `outDir`. Inner modules stay undeclared. */
export function declareLibrary(outDir) {
  const all = mkdtempSync(join(tmpdir(), 'dsh-expect-types-'))
  try {
    const options = ['--declaration', '--emitDeclarationOnly', '--noCheck', '--rootDir', 'src', '--outDir', all]
    execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...options], { stdio: ['ignore', 2, 2] })
    const declarations = new Map()
    const reached = new Set(['index.d.ts'])
    for (const file of reached) {
      const text = readFileSync(join(all, file), 'utf8')
      declarations.set(join(outDir, file), text)
      for (const [name] of text.matchAll(OWN_IMPORT)) reached.add(join(dirname(file), `${name}.d.ts`))
    }
    return declarations
  } finally {
    rmSync(all, { recursive: true })
  }
}
