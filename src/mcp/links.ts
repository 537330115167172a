// How `dsh-expect open` gets the links of this user's servers. Each server watches a folder that only the user can
// enter, and answers a file named ID.request with one named ID.link. So a token is on disk for a moment only.

import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, watch, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { ownFolder } from '../terminal/own-folder.js'
import { isThere } from '../terminal/platform/index.js'

export interface ServerLink {
  url: string
  workspace: string
  client?: string | undefined
}

const REPLY_WITHIN_MS = 5000
const POLL_MS = 25

const serversFolder = () => join(ownFolder(), 'servers')

/** Returns the function that stops answering. */
export function answerLinkRequests(linkOf: () => Promise<ServerLink>, onError: (error: unknown) => void): () => void {
  const folder = join(serversFolder(), `${process.pid}-${randomUUID()}`)
  mkdirSync(folder, { recursive: true, mode: 0o700 })

  async function answer(id: string): Promise<void> {
    const text = JSON.stringify(await linkOf())
    // Taking the request away is an event too.
    if (!existsSync(`${id}.request`)) return
    writeFileSync(`${id}.request`, text)
    renameSync(`${id}.request`, `${id}.link`)
  }
  const watcher = watch(folder, { persistent: false }, (_, name) => {
    if (name?.endsWith('.request')) answer(join(folder, name.slice(0, -'.request'.length))).catch(onError)
  })
  watcher.on('error', onError)
  return () => {
    watcher.close()
    rmSync(folder, { recursive: true, force: true })
  }
}

export async function requestLinks(): Promise<ServerLink[]> {
  const names = existsSync(serversFolder()) ? readdirSync(serversFolder()) : []
  const links = await Promise.all(names.filter((name) => /^\d+-/.test(name)).map(requestLink))
  return links.filter((link) => link !== undefined)
}

async function requestLink(name: string): Promise<ServerLink | undefined> {
  const folder = join(serversFolder(), name)
  // A server that was killed has left its folder behind.
  if (!isThere(Number.parseInt(name, 10))) return void rmSync(folder, { recursive: true, force: true })
  const id = join(folder, randomUUID())
  try {
    writeFileSync(`${id}.request`, '', { mode: 0o600 })
    for (let waited = 0; waited < REPLY_WITHIN_MS && !existsSync(`${id}.link`); waited += POLL_MS) {
      await setTimeout(POLL_MS)
    }
    return JSON.parse(readFileSync(`${id}.link`, 'utf8'))
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined
    throw error
  } finally {
    for (const ending of ['.request', '.link']) rmSync(id + ending, { force: true })
  }
}
