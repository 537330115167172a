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

/** A vitest reporter that ends with what failed, since some viewers keep only the end of a long log. */
export const listFailures = {
  onTestRunEnd(modules, unhandled) {
    const strays = unhandled.map((error) => describeFailure(`Outside any test: ${error.VITEST_TEST_PATH}`, [error]))
    const failures = [...modules.flatMap(failuresOf), ...strays]
    if (failures.length > 0) console.log(`Failed:\n${failures.join('\n')}\n`)
  },
}
