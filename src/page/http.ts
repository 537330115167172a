import type { IncomingMessage, ServerResponse } from 'node:http'
import { pipeline } from 'node:stream/promises'
import { UsageError } from '../terminal/errors.js'
import { MAX_INPUT_BYTES } from '../terminal/limits.js'

/** Room for the longest paste that a terminal takes, with JSON's escapes. */
const MOST_BODY_BYTES = 2 * MAX_INPUT_BYTES

const TOO_LONG = `That is more than ${MAX_INPUT_BYTES / 2 ** 20} MB, so none of it was typed.`

export async function readJson(request: IncomingMessage): Promise<Record<string, unknown>> {
  const chunks: Buffer[] = []
  let bytes = 0
  for await (const chunk of request) {
    bytes += chunk.length
    if (bytes <= MOST_BODY_BYTES) chunks.push(chunk)
  }
  if (bytes > MOST_BODY_BYTES) throw new UsageError(TOO_LONG)
  try {
    return { ...JSON.parse(Buffer.concat(chunks).toString()) }
  } catch {
    // The parser's own message would quote the body, which may be a password.
    throw new UsageError('The request is not JSON.')
  }
}

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(text)
}

export function sendJson(response: ServerResponse, value: object): void {
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(value))
}

export async function sendDownload(response: ServerResponse, name: string, parts: Iterable<string>): Promise<void> {
  response.writeHead(200, {
    'content-type': 'text/plain; charset=utf-8',
    'content-disposition': `attachment; filename="${name}"`,
  })
  // It fails only if the browser has gone, and then there is nobody to tell.
  await pipeline(parts, response).catch(() => {})
}
