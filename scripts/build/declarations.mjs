import { basename, dirname, join } from 'node:path'
import ts from 'typescript'

/** The declarations that `entry` leads to, by path under `outDir`. Inner modules stay undeclared. */
export function declareLibrary(entry, outDir) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile)
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd())
  const emitOnly = { declaration: true, emitDeclarationOnly: true, noCheck: true, rootDir: 'src', outDir }
  const emitted = new Map()
  ts.createProgram([entry], { ...options, ...emitOnly }).emit(undefined, (path, text) => emitted.set(join(path), text))

  const reached = new Set([join(outDir, basename(entry).replace(/\.ts$/, '.d.ts'))])
  for (const path of reached) {
    if (!emitted.has(path)) throw new Error(`TypeScript wrote no ${path}: run "npm run typecheck"`)
    for (const { fileName } of ts.preProcessFile(emitted.get(path)).importedFiles) {
      if (fileName.startsWith('.')) reached.add(join(dirname(path), fileName.replace(/\.js$/, '.d.ts')))
    }
  }
  return new Map([...reached].map((path) => [path, emitted.get(path)]))
}
