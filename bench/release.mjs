import { cachedFolder, ROOT } from '../test/support/cache.js'

/** The first release, which every row is also run on. */
export const RELEASE_COMMIT = 'e3e1f70'

const BUILD = `
  mkdir "$0"
  git -C "$1" archive ${RELEASE_COMMIT} | tar -x -C "$0"
  cd "$0"
  npm ci --prefer-offline --no-audit --no-fund
  node -e "import('./bench/tools.mjs').then(({ buildTools }) => buildTools())"`

/** The folder of the release, built once from git. */
export const releaseFolder = () =>
  cachedFolder(`release/${RELEASE_COMMIT}`, (folder) => ['sh', '-ec', BUILD, folder, ROOT])
