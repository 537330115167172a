import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { scratch } from '../../support/scratch.js'
import { cleanEnv } from './run.js'

function makeRepository(root) {
  const git = (...args) => execFileSync('git', args, { cwd: root, env: cleanEnv(), stdio: 'pipe' })
  git('init', '--initial-branch=main', 'project')
  for (const branch of ['next', 'main']) {
    git('-C', 'project', 'checkout', '-B', branch)
    writeFileSync(join(root, 'project', 'README'), `on ${branch}`)
    git('-C', 'project', 'add', 'README')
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
 * `attempts` lists the credentials of every request that had any.
 */
export async function startGitServer(credentials) {
  const root = scratch()
  makeRepository(root)
  const attempts = []
  const server = createServer((request, response) => {
    const given = Buffer.from(request.headers.authorization?.split(' ')[1] ?? '', 'base64').toString()
    if (given) attempts.push(given)
    if (request.url.startsWith('/moved'))
      response.writeHead(301, { Location: request.url.replace('moved', 'project') }).end()
    else if (given === credentials) serveWithGit(root, request, response)
    else response.writeHead(401, { 'WWW-Authenticate': 'Basic realm="test"' }).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { origin: `http://127.0.0.1:${server.address().port}`, attempts }
}
