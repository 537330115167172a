const secondsOf = (module) => {
  const { setupDuration, collectDuration, duration } = module.diagnostic()
  return (setupDuration + collectDuration + duration) / 1000
}

function describeSuite(name, modules) {
  const seconds = modules.reduce((sum, module) => sum + secondsOf(module), 0)
  const slowest = modules.reduce((a, b) => (secondsOf(b) > secondsOf(a) ? b : a))
  const failures = modules.filter((module) => !module.ok()).map((module) => `\n    failed: ${module.relativeModuleId}`)
  const outcome = failures.length > 0 ? 'FAILED' : 'passed'
  const time = `${seconds.toFixed(0).padStart(4)} s, slowest ${slowest.relativeModuleId} ${secondsOf(slowest).toFixed(0)} s`
  return `  ${name.padEnd(16)}${outcome} ${time}${failures.join('')}`
}

/** A vitest reporter that gives each suite's outcome, and the time of its files added up. */
export const listSuites = {
  onTestRunEnd(modules) {
    const names = [...new Set(modules.map(({ project }) => project.name))]
    const modulesOf = (name) => modules.filter(({ project }) => project.name === name)
    console.log(`Suites:\n${names.map((name) => describeSuite(name, modulesOf(name))).join('\n')}\n`)
  },
}
