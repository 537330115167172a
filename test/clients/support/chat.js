// One chat between a real client and a scripted model. It is a program of its own, so that it can be given a network
// namespace. It reads the plan as JSON on standard input, and prints what the model was given.
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { dirname, join } from 'node:path'
import { json, text } from 'node:stream/consumers'
import { promisify } from 'node:util'
import { CLIENTS } from './clients.js'

const { name, home, server, calls, env: givenEnv, args: givenArgs } = await json(process.stdin)
const client = CLIENTS[name]
const turns = []

const model = createServer(async (request, response) => {
  const body = await text(request)
  const send = (type, content) => response.writeHead(200, { 'content-type': type }).end(content)
  if (!body) return response.writeHead(404).end()
  if (/count_?tokens/i.test(request.url)) {
    // Short lines of digits, which the tests print, take this many tokens.
    const count = Math.ceil(body.length / 1.5)
    return send('application/json', JSON.stringify({ input_tokens: count, totalTokens: count }))
  }
  const asked = JSON.parse(body)
  // A client also asks for titles and summaries, without tools.
  const isTurn = asked.tools?.length > 0
  if (isTurn) turns.push(asked)
  const events = client.reply(asked, turns.length, isTurn ? calls[turns.length - 1] : undefined)
  if (request.url.includes(':generateContent')) return send('application/json', JSON.stringify(events[0]))
  const frame = (event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`
  send('text/event-stream', events.map(frame).join(''))
})
await once(model.listen(0, '127.0.0.1'), 'listening')

const { env, files, args } = client.launch(`http://127.0.0.1:${model.address().port}`, server)
for (const [path, content] of Object.entries(files)) {
  mkdirSync(dirname(join(home, path)), { recursive: true })
  writeFileSync(join(home, path), content)
}
const options = {
  env: { PATH: process.env.PATH, HOME: home, ...givenEnv, ...env },
  timeout: 300_000,
  maxBuffer: Infinity,
}
const running = promisify(execFile)(name, givenArgs ?? args(home), options)
running.child.stdin.end()
await running
model.close().closeAllConnections()

const asText = (result) => (typeof result === 'string' ? result : result.map((part) => part.text).join('\n'))
console.log(JSON.stringify({ opening: JSON.stringify(turns[0]), results: client.resultsIn(turns.at(-1)).map(asText) }))
