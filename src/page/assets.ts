import { readFile } from 'node:fs/promises'
import type { ServerResponse } from 'node:http'
import { packagePath } from '../terminal/own-folder.js'

/** The files that the build makes from `browser/`, by their address. */
export const ASSETS = new Map([
  ['', { file: 'index.html', type: 'text/html' }],
  ['page.js', { file: 'page.js', type: 'text/javascript' }],
  ['page.css', { file: 'page.css', type: 'text/css' }],
  ['icon.svg', { file: 'icon.svg', type: 'image/svg+xml' }],
])

export async function sendAsset(response: ServerResponse, asset: { file: string; type: string }): Promise<void> {
  const content = await readFile(packagePath('dist', 'page', asset.file))
  response.writeHead(200, { 'content-type': `${asset.type}; charset=utf-8` }).end(content)
}
