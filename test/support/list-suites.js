const secondsOf = (module) => {
  const { setupDuration, collectDuration, duration } = module.diagnostic()
  return (setupDuration + collectDuration + duration) / 1000
}

function describeSuite(name, modules) {
  const seconds = modules.reduce((sum, module) => sum + secondsOf(module), 0)
  const slowest = modules.reduce((a, b) => (secondsOf(b) > secondsOf(a) ? b : a))
  const outcome = modules.every((module) => module.ok()) ? 'passed' : 'FAILED'
  const time = `${seconds.toFixed(0).padStart(4)} s, slowest ${slowest.relativeModuleId} ${secondsOf(slowest).toFixed(0)} s`
  return `  ${name.padEnd(16)}${outcome} ${time}`
}

function describeFailure(name, errors) {
  const [{ message, stack = '' }] = errors
  const place = /test\/[\w./-]+\.test\.[jt]s:\d+/.exec(stack)?.[0] ?? ''
  return `  ${name}\n    ${message.replace(/\s+/g, ' ').slice(0, 600)} ${place}`
}

/** A test fails by itself. A file or a group of tests fails in its import or in a hook. */
function failuresOf(module) {
  const file = `${module.project.name}: ${module.relativeModuleId}`
  return [module, ...module.children.allSuites(), ...module.children.allTests('failed')].flatMap((part) => {
    const errors = part.type === 'test' ? part.result().errors : part.errors()
    return errors.length > 0 ? describeFailure(part === module ? file : `${file} > ${part.fullName}`, errors) : []
  })
}

/** A vitest reporter that gives each suite's outcome and the time of its files added up, and last of all what failed. */
export const listSuites = {
  onTestRunEnd(modules, unhandled) {
    const names = [...new Set(modules.map(({ project }) => project.name))]
    const modulesOf = (name) => modules.filter(({ project }) => project.name === name)
    console.log(`Suites:\n${names.map((name) => describeSuite(name, modulesOf(name))).join('\n')}\n`)
    const strays = unhandled.map((error) => describeFailure(`Outside any test: ${error.VITEST_TEST_PATH}`, [error]))
    const failures = [...modules.flatMap(failuresOf), ...strays]
    if (failures.length > 0) console.log(`Failed:\n${failures.join('\n')}\n`)
  },
}
