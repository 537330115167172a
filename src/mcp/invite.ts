import { randomUUID } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import type { ElicitResult, Server } from '@modelcontextprotocol/server'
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

/** A client with nobody at it cancels. */
const REPLIES = { accept: 'invited', decline: 'declined', cancel: { advice: ADVICE } } as const

/** Shows a link in the client's own dialog, and gives the person's reply. */
export type OfferLink = (url: string, invitation: Invitation) => Promise<ElicitResult['action']>

/** Brings the person to the page. The link goes to the client's own dialog, if it has one, and never to the model. */
export async function invite(pages: PageServer, invitation: Invitation, offer?: OfferLink): Promise<InvitationReply> {
  try {
    if (pages.page.watched) return 'invited'
    if (offer) return REPLIES[await offer(await pages.link(), invitation)]
    await setTimeout(ARRIVAL_MS, undefined, { signal: invitation.signal })
    return pages.page.watched ? 'invited' : { advice: ADVICE }
  } catch {
    // The client's error is not passed on, since it may quote the link.
    return { advice: ADVICE }
  }
}

/** Before revision 2026-07-28, a server asks the person with a request of its own. */
export function offerByRequest(server: Server): OfferLink {
  return async (url, { message, signal }) => {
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
    if (action === 'accept') signal.addEventListener('abort', () => complete().catch(() => {}))
    return action
  }
}
