import { cachedFolder } from '../../support/cache.js'

/** The folder of the compiled locale de_DE.UTF-8. */
export const germanLocale = () =>
  cachedFolder('de_DE.UTF-8', (folder) => ['localedef', '-i', 'de_DE', '-f', 'UTF-8', folder])
