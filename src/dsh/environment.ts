// The host's rule for its own children. It is repeated here because an import that a later host drops stops its boot.
const WITHHELD = /KEY|PASSWORD|SECRET|TOKEN|^DSH_/i

export function scrubbedEnvironment(): Record<string, string | undefined> {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)))
}
