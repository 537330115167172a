import { connect } from '../../mcp/support.js'
import { openBrowser, openLivePage } from '../../support/browser.js'
import { runCli } from '../../support/cli.js'

/** The page of an MCP server, as a person reaches it whose client has no elicitation. */
export async function openPageOf(server, options) {
  const { stdout } = await runCli(['open'], { env: { HOME: server.temporary, DSH_HOME: '' } })
  const [link] = stdout.split(' ')
  const browser = await openBrowser(options)
  return { ...server, link, browser, ...(await openLivePage(browser, link)) }
}

export const serveAndOpen = async (options) => openPageOf(await connect(), options)
