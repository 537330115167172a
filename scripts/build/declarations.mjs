import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

// `import` would first scan all 9 MB of TypeScript for the names that it exports.
const ts = createRequire(import.meta.url)('typescript')

/** The declarations that `entry` leads to, by path under `outDir`. Inner modules stay undeclared. */
export function declareLibrary(entry, outDir) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile)
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd())
  const emitOnly = { declaration: true, emitDeclarationOnly: true, noCheck: true, rootDir: 'src', outDir }
  const host = { ...ts.createCompilerHost(options), jsDocParsingMode: ts.JSDocParsingMode.ParseNone }
  const program = ts.createProgram([entry], { ...options, ...emitOnly }, host)

  const declarations = new Map()
  const reached = new Set([join(entry)])
  for (const source of reached) {
    const { emitSkipped } = program.emit(program.getSourceFile(source), (path, text) => {
      declarations.set(join(path), text)
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        if (fileName.startsWith('.')) reached.add(join(dirname(source), fileName.replace(/\.js$/, '.ts')))
      }
    })
    if (emitSkipped) throw new Error(`TypeScript wrote no declarations for ${source}: run "npm run typecheck"`)
  }
  return declarations
}
