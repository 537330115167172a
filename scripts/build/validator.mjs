import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Ajv } from 'ajv'
import standaloneCode from 'ajv/dist/standalone/index.js'
import { transform } from 'esbuild'

/** Compiles the recipe schema now. Loading ajv and compiling it would otherwise cost more than all the rest of a start. */
export const precompiledValidator = {
  name: 'precompiled-validator',
  setup(build) {
    build.onLoad({ filter: /schema-validator\.ts$/ }, async ({ path }) => {
      const { ajvOptions } = await importTypeScript(join(dirname(path), 'ajv-options.ts'))
      const ajv = new Ajv({ ...ajvOptions, code: { source: true, esm: true } })
      const validate = ajv.compile(JSON.parse(readFileSync('schema/recipe.schema.json', 'utf8')))
      return { contents: standaloneCode(ajv, validate), loader: 'js' }
    })
  },
}

async function importTypeScript(path) {
  const { code } = await transform(readFileSync(path, 'utf8'), { loader: 'ts' })
  return import(`data:text/javascript,${encodeURIComponent(code)}`)
}
