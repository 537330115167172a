/** A vitest reporter that names the skipped tests, which the summary only counts. */
export const listSkipped = {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) =>
      Array.from(module.children.allTests('skipped'), (test) => `  ${module.relativeModuleId} > ${test.fullName}`),
    )
    console.log(skipped.length > 0 ? `Skipped:\n${skipped.join('\n')}\n` : 'No test was skipped.\n')
  },
}
