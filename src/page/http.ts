import type { IncomingMessage, ServerResponse } from 'node:http'
import { UsageError } from '../terminal/errors.js'

/** Room for a long paste. */
const MOST_BODY_BYTES = 1024 * 1024

export async function readJson(request: IncomingMessage): Promise<Record<string, unknown>> {
  const chunks: Buffer[] = []
  let bytes = 0
  for await (const chunk of request) {
    bytes += chunk.length
    if (bytes <= MOST_BODY_BYTES) chunks.push(chunk)
  }
  if (bytes > MOST_BODY_BYTES) throw new UsageError('That is more than 1 MB, so none of it was typed.')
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
