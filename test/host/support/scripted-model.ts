import { EventEmitter, on, once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

/** A chat-completions server on loopback. Each request waits until the test says what the model does. */
export async function startScriptedModel({ title = 'A scripted chat' } = {}) {
  const arrivals = new EventEmitter()
  const stopped = new AbortController()
  const turns = on(arrivals, 'turn', { signal: stopped.signal })
  const requests = []
  let pending

  const server = createServer(async (request, response) => {
    const body = await json(request)
    // Only the request for a chat's title comes without tools.
    if (!body.tools?.length) return stream(response, { content: title })
    requests.push(body)
    arrivals.emit('turn', response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  /** Waits until the host has asked the model something that is still unanswered, and returns that request. */
  async function asked() {
    pending ??= turns.next().then(
      ({ value: [response] }) => response,
      (error) => Promise.reject(error.cause),
    )
    await pending
    return requests.at(-1)
  }

  async function answer(message) {
    await asked()
    stream(await pending, message)
    pending = undefined
  }

  return {
    env: { DEEPSEEK_API_KEY: 'scripted', DEEPSEEK_BASE_URL: `http://127.0.0.1:${server.address().port}/v1` },
    requests,
    asked,
    /** Calls a tool, and returns the text that the model is given back. */
    async call(name, input) {
      await asked()
      const id = `call-${requests.length}`
      const call = { index: 0, id, type: 'function', function: { name, arguments: JSON.stringify(input) } }
      await answer({ tool_calls: [call] })
      const { messages } = await asked()
      return messages.find((message) => message.tool_call_id === id).content
    },
    /** Ends the turn with these words. */
    say: (content) => answer({ content }),
    /** Whatever still waits for the host is rejected with `reason`. */
    stop(reason) {
      stopped.abort(reason)
      server.close().closeAllConnections()
    },
  }
}

function stream(response, message) {
  const chunks = [
    { choices: [{ index: 0, delta: { role: 'assistant', ...message } }] },
    {
      choices: [{ index: 0, delta: {}, finish_reason: message.tool_calls ? 'tool_calls' : 'stop' }],
      usage: { prompt_tokens: 0, completion_tokens: 0 },
    },
  ]
  const events = [...chunks.map((chunk) => JSON.stringify(chunk)), '[DONE]']
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  response.end(events.map((event) => `data: ${event}\n\n`).join(''))
}
