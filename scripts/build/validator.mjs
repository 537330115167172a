import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Ajv } from 'ajv'
import standaloneCode from 'ajv/dist/standalone/index.js'
import { transform } from 'esbuild'

let validator

/** Compiles the recipe schema now. Loading ajv and compiling it would otherwise cost more than all the rest of a start. */
export const precompiledValidator = {
  name: 'precompiled-validator',
  setup(build) {
    build.onLoad({ filter: /schema-validator\.ts$/ }, async ({ path }) => {
      validator ??= compileSchema(dirname(path))
      return { contents: await validator, loader: 'js' }
    })
  },
}

async function compileSchema(folder) {
  const { ajvOptions } = await importTypeScript(join(folder, 'ajv-options.ts'))
  const ajv = new Ajv({ ...ajvOptions, code: { source: true, esm: true } })
  return standaloneCode(ajv, ajv.compile(JSON.parse(readFileSync('schema/recipe.schema.json', 'utf8'))))
}

async function importTypeScript(path) {
  const { code } = await transform(readFileSync(path, 'utf8'), { loader: 'ts' })
  return import(`data:text/javascript,${encodeURIComponent(code)}`)
}
