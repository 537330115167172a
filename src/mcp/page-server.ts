import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { LivePage } from '../page/live-page.js'
import { messageOf } from '../terminal/errors.js'
import { answerLinkRequests, type ServerLink } from './links.js'

/** The live page on a loopback port, which stays shut until somebody needs the link. */
export class PageServer {
  readonly page = new LivePage()
  readonly #server = createServer(this.page.handle)
  #listening: Promise<unknown> | undefined
  #stopOffering: (() => void) | undefined

  async link(): Promise<string> {
    this.#listening ??= once(this.#server.listen(0, '127.0.0.1'), 'listening')
    await this.#listening
    return this.page.link((this.#server.address() as AddressInfo).port)
  }

  /** Lets `dsh-expect open` ask for the link. The tools work without that, so a failure is only reported. */
  offerLink(describe: () => Omit<ServerLink, 'url'>): void {
    const warn = (error: unknown) =>
      console.error(`dsh-expect: "dsh-expect open" cannot reach this server: ${messageOf(error)}`)
    try {
      this.#stopOffering = answerLinkRequests(async () => ({ url: await this.link(), ...describe() }), warn)
    } catch (error) {
      warn(error)
    }
  }

  close(): void {
    this.#stopOffering?.()
    this.#server.close().closeAllConnections()
  }
}
