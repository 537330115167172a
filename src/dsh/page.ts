import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { type LivePage, PAGE_PATH } from '../page/live-page.js'
import type { Invitation, InvitationReply } from '../sessions/host.js'

// What we use of two services, whose packages only the web profile has.
interface WebServer {
  port: number
  register(route: { kind: 'prefix'; path: string; handler: LivePage['handle'] }): () => void
}
interface UserQuestions {
  ask(request: object): Promise<{ answers: { selected: string[]; custom?: string }[] }>
}

/** A question takes the place of the chat's input, so one that is only a link does not stay for long. */
const LINK_OFFERED_MS = 20_000

const NO_CHAT = 'Do not ask for the secret in the chat.'

export function mountPage(ctx: Context, page: LivePage): void {
  ctx.inject(['webServer'], (scope) => {
    const server: WebServer = scope.get('webServer')
    scope.effect(() => server.register({ kind: 'prefix', path: PAGE_PATH, handler: page.handle }))
    scope.effect(() => () => page.close())
  })
}

/** Undefined in a profile that has no web server. */
export function linkOf(ctx: Context, page: LivePage): string | undefined {
  const server: WebServer | undefined = ctx.get('webServer')
  return server && page.link(server.port)
}

/** The host shows a command's reply as plain text. Only in a question can a link be clicked. */
export function offerLink(ctx: Context, page: LivePage, agent: Agent | undefined, link: string): void {
  const questions: UserQuestions | undefined = ctx.get('userQuestions')
  const question = {
    id: 'dsh-expect-link',
    header: 'Terminals',
    question: "Watch the agent's terminals",
    detail: `[Open the live page](${link})`,
    options: [{ label: 'Close' }],
  }
  const over = new AbortController()
  setTimeout(() => over.abort(), LINK_OFFERED_MS).unref()
  void page.nextVisit().then(() => over.abort())
  // Whatever becomes of it, the reply has the link too.
  questions?.ask({ agent, signal: over.signal, questions: [question] }).catch(() => {})
}

/** Puts the link in one of the host's questions, which the model does not see. */
export async function invite(
  ctx: Context,
  page: LivePage,
  agent: Agent | undefined,
  { message, signal }: Invitation,
): Promise<InvitationReply> {
  const link = linkOf(ctx, page)
  if (!link) return { advice: `This host has no live page. The user can list a secret in the config. ${NO_CHAT}` }
  const question = {
    id: 'dsh-expect-secret',
    header: 'Private answer',
    // The host shows this as plain text, and `detail` as Markdown, in which the agent's words could forge a link.
    question: message,
    detail: `[Open the live page](${link}) and type it there, where the agent cannot see it. Do not type it here. This question closes when you have sent it.`,
    // Any reply closes the question and takes the link away, so there is none for one who means to answer.
    options: [{ label: 'Decline' }],
  }
  try {
    const questions: UserQuestions = ctx.get('userQuestions')
    const [answer] = (await questions.ask({ agent, signal, questions: [question] })).answers
    // Words typed into the question are dropped: they may be the secret, and have not come the private way.
    if (answer?.custom) return { advice: `The user replied in the chat's question, and that was not typed. Ask again.` }
    return 'declined'
  } catch (error) {
    if ((error as { code?: string }).code === 'ASK_CANCELLED') return 'declined'
    // A subagent may not ask, but a person who has the page open sees the request there.
    return page.watched ? 'invited' : { advice: `The user has to open /terminals to answer. ${NO_CHAT}` }
  }
}
