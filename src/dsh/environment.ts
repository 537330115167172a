// The host's rule for its own children. It is repeated here because an import that a later host drops stops its boot.
export const WITHHELD = ['*KEY*', '*PASSWORD*', '*SECRET*', '*TOKEN*', 'DSH_*']

const IS_WITHHELD = new RegExp(`^(?:${WITHHELD.join('|').replaceAll('*', '.*')})$`, 'is')

export function scrubbedEnvironment(): Record<string, string | undefined> {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !IS_WITHHELD.test(name)))
}
