import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll } from 'vitest'
import { serverFolder } from './server.js'

/** A new server for one test file, with anonymous users, a test database and no password. It has only a socket. */
export function unsecuredMariadb() {
  const server = serverFolder()
  const socket = join(server.folder, 'socket')
  const defaultsFile = join(server.folder, 'client.cnf')
  beforeAll(async () => {
    const common = ['--no-defaults', `--datadir=${join(server.folder, 'data')}`, '--innodb-log-file-size=4M']
    server.run(['mariadb-install-db', ...common, '--auth-root-authentication-method=normal'])
    await server.start(['mariadbd', ...common, `--socket=${socket}`, '--skip-networking'], /ready for connections/)
    writeFileSync(defaultsFile, `[client]\nsocket=${socket}\n`)
  })
  const query = (password, sql) =>
    server.run(['mariadb', `--defaults-file=${defaultsFile}`, '--user=root', `--password=${password}`, '-Nse', sql])
  /** How many anonymous users and test databases there are. */
  const leftovers = (password) => ({
    anonymous: Number(query(password, "select count(*) from mysql.user where user = ''")),
    test: Number(query(password, "select count(*) from information_schema.schemata where schema_name = 'test'")),
  })
  return { defaultsFile, leftovers }
}
