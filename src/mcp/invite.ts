import { randomUUID } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import type { Server } from '@modelcontextprotocol/sdk/server/index.js'
import type { Invitation, InvitationReply } from '../sessions/host.js'
import type { PageServer } from './page-server.js'

/** For a person who sees the call in their client, and knows to run `dsh-expect open`. */
const ARRIVAL_MS = 15_000

/** The SDK would give up after a minute. */
const LONGEST_ELICITATION_MS = 24 * 3600_000

export const WAY_TO_PAGE =
  'They get the link to the page by running `dsh-expect open` in a terminal of their own. Do not run it yourself, and ' +
  'do not ask for the secret in the chat.'

const ADVICE = `The user is not on the live page. Ask them to go there, then call again. ${WAY_TO_PAGE}`

/** Brings the person to the page. The link goes to the client's own dialog, never into a result. */
export async function invite(server: Server, pages: PageServer, invitation: Invitation): Promise<InvitationReply> {
  const { signal } = invitation
  try {
    if (pages.page.watched) return 'invited'
    if (server.getClientCapabilities()?.elicitation?.url) return await elicit(server, await pages.link(), invitation)
    await setTimeout(ARRIVAL_MS, undefined, { signal })
    return pages.page.watched ? 'invited' : { advice: ADVICE }
  } catch {
    // The client's error is not passed on, since it may quote the link.
    return { advice: ADVICE }
  }
}

async function elicit(server: Server, url: string, { message, signal }: Invitation): Promise<InvitationReply> {
  const elicitationId = randomUUID()
  const complete = server.createElicitationCompletionNotifier(elicitationId)
  // The SDK would send a cancellation whenever its signal aborts, also long after the reply.
  const unanswered = new AbortController()
  const cancel = () => unanswered.abort()
  signal.addEventListener('abort', cancel)
  const options = { signal: unanswered.signal, timeout: LONGEST_ELICITATION_MS }
  const { action } = await server
    .elicitInput({ mode: 'url', elicitationId, url, message }, options)
    .finally(() => signal.removeEventListener('abort', cancel))
  if (action === 'decline') return 'declined'
  // A client with nobody at it cancels.
  if (action === 'cancel') return { advice: ADVICE }
  signal.addEventListener('abort', () => complete().catch(() => {}))
  return 'invited'
}
