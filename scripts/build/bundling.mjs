import { precompiledValidator } from './validator.mjs'

/** How esbuild turns the source into what ships. Paths are relative to the repository's root. */
export const bundling = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  external: ['node-pty', '@xterm/headless', '@modelcontextprotocol/sdk', '@deepseek-ai/*'],
  // yaml's build for Node is CommonJS, from which unused code cannot be dropped.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  plugins: [precompiledValidator],
  legalComments: 'none',
}
