import { execFileSync, spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { scratch } from '../../support/scratch.js'
import { cleanEnv } from './run.js'

export const LARGE_FILE = 'kept by git-lfs'
const OID = createHash('sha256').update(LARGE_FILE).digest('hex')

/** Files that make git-lfs fetch `large` from the server at `origin`. */
const lfsFiles = (origin) => ({
  '.gitattributes': 'large filter=lfs -text\n',
  '.lfsconfig': `[lfs]\nurl = ${origin}/lfs\n`,
  large: `version https://git-lfs.github.com/spec/v1\noid sha256:${OID}\nsize ${LARGE_FILE.length}\n`,
})

function serveLfs(request, response) {
  if (request.url === '/lfs/large') return response.end(LARGE_FILE)
  const { host, authorization } = request.headers
  const download = { href: `http://${host}/lfs/large`, header: { Authorization: authorization } }
  const objects = [{ oid: OID, size: LARGE_FILE.length, actions: { download } }]
  response.writeHead(200, { 'Content-Type': 'application/vnd.git-lfs+json' }).end(JSON.stringify({ objects }))
}

function makeRepository(root, files) {
  const git = (...args) => execFileSync('git', args, { cwd: root, env: cleanEnv(), stdio: 'pipe' })
  git('init', '--initial-branch=main', 'project')
  for (const branch of ['next', 'main']) {
    git('-C', 'project', 'checkout', '-B', branch)
    writeFileSync(join(root, 'project', 'README'), `on ${branch}`)
    for (const [name, text] of Object.entries(files)) writeFileSync(join(root, 'project', name), text)
    git('-C', 'project', 'add', '.')
    git('-C', 'project', '-c', 'user.name=test', '-c', 'user.email=test@localhost', 'commit', '-m', branch)
  }
}

async function serveWithGit(root, request, response) {
  const [path, query = ''] = request.url.split('?')
  const env = {
    PATH: process.env.PATH,
    GIT_PROJECT_ROOT: root,
    GIT_HTTP_EXPORT_ALL: '1',
    REQUEST_METHOD: request.method,
    PATH_INFO: path,
    QUERY_STRING: query,
    CONTENT_TYPE: request.headers['content-type'],
  }
  const backend = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] })
  request.pipe(backend.stdin)
  const reply = await buffer(backend.stdout)
  const split = reply.indexOf('\r\n\r\n')
  const lines = reply.toString('latin1', 0, split).split('\r\n')
  const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')))
  response.writeHead(Number.parseInt(Status, 10), headers).end(reply.subarray(split + 4))
}

/**
 * Serves the repository /project through `git http-backend` to one `user:password`, and redirects /moved to it.
 * `attempts` lists the credentials of every request that had any. With `lfs`, the repository has a large file on
 * the server at that origin, or on this one for `true`.
 */
export async function startGitServer(credentials, { lfs } = {}) {
  const root = scratch()
  const attempts = []
  const server = createServer((request, response) => {
    const given = Buffer.from(request.headers.authorization?.split(' ')[1] ?? '', 'base64').toString()
    if (given) attempts.push(given)
    if (request.url.startsWith('/moved'))
      response.writeHead(301, { Location: request.url.replace('moved', 'project') }).end()
    else if (given !== credentials) response.writeHead(401, { 'WWW-Authenticate': 'Basic realm="test"' }).end()
    else if (request.url.startsWith('/lfs')) serveLfs(request, response)
    else serveWithGit(root, request, response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const origin = `http://127.0.0.1:${server.address().port}`
  makeRepository(root, lfs ? lfsFiles(lfs === true ? origin : lfs) : {})
  return { origin, attempts }
}
