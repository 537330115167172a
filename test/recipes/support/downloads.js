import { join } from 'node:path'
import { cachedFolder } from '../../support/cache.js'
import { condaPrefix } from '../../support/conda.js'

export const CREATE_VITE = '9.4.1'
export const CREATE_VUE = '3.22.3'

export const OLD_BASH = '4.4.18'

/** 3.13 brought a new REPL. */
export const PYTHONS = ['3.11', '3.13', '3.15']
export const condaPython = (version) => join(condaPrefix(`python=${version}`), 'bin', 'python3')

/** A `node_modules` that holds the package, so that `npm exec` needs no registry. */
function modulesWith(name, version) {
  const install = (folder) => ['npm', 'install', '--prefix', folder, `${name}@${version}`]
  return join(cachedFolder(`npm/${name}-${version}`, install), 'node_modules')
}

export const createViteModules = () => modulesWith('create-vite', CREATE_VITE)
export const createVueModules = () => modulesWith('create-vue', CREATE_VUE)

/** The conda-forge packages whose programs are tested beside Debian's. */
export const NEWER = {
  gdb: '18.1',
  gh: '2.102.0',
  git: '2.56.0',
  gnupg: '2.5.18',
  ipython: '9.17.1',
  less: '704',
  'mysql-client': '9.7.1',
  nodejs: '26.10.0',
  openssh: '10.5p1',
  openssl: '4.0.1',
  postgresql: '18.6',
  'redis-server': '8.8.0',
  sqlite: '3.53.4',
  'util-linux': '2.42.2',
}

/** The folders that hold a package's programs. */
export const newerPrograms = (name) => ['bin', 'sbin'].map((bin) => join(condaPrefix(`${name}=${NEWER[name]}`), bin))
