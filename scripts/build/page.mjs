import { build } from 'esbuild'

const SOURCES = ['page.ts', 'page.css', 'index.html', 'icon.svg']

/** The live page's files. They hold xterm.js too, since the page loads nothing from outside. */
export function buildPage() {
  return build({
    entryPoints: SOURCES.map((name) => `src/page/browser/${name}`),
    loader: { '.html': 'copy', '.svg': 'copy' },
    outdir: 'dist/page',
    bundle: true,
    format: 'esm',
    minify: true,
    legalComments: 'none',
    metafile: true,
    write: false,
  })
}
