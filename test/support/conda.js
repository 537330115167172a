import { cachedFolder } from './cache.js'

/** Installs conda-forge packages, such as `python=3.13`, once. Their programs are in the returned folder's `bin`. */
export function condaPrefix(...specs) {
  const name = specs.join('+').replace(/[^\w.+-]+/g, '-')
  const create = ['micromamba', 'create', '--yes', '--quiet', '--override-channels', '--channel', 'conda-forge']
  // Python compiles the few modules that a test loads, as it loads them.
  return cachedFolder(`conda/${name}`, (prefix) => [...create, '--no-pyc', '--prefix', prefix, ...specs])
}
