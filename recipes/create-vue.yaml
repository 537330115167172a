name: create-vue
description: Scaffold a Vue project with `npm create vue`. It installs none of the project's dependencies.
tags: [wizard, vue, npm, menu]
requires: [npm]

params:
  directory: { description: The folder to create. It must have no files yet., pattern: '.*\S.*' }
  typescript: { description: Use TypeScript., type: boolean, default: true }
  features: { description: "The features to tick, such as `Router`, `Pinia` or `Vitest`.", type: list, default: [] }
  e2e: { description: "The tool for the feature `End-to-End Testing`.", default: Playwright }
  blank: { description: Leave the example code out., type: boolean, default: false }
  version: { description: The version of create-vue that npm fetches and runs., default: latest, pattern: '\w[\w.-]*' }

spawn: [npm, exec, --yes, --, "create-vue@${{ version }}"]
env: { npm_config_update_notifier: "false", LC_ALL: C.UTF-8 }
timeout: 2m

steps:
  - { expect: { text: Project name, in: question }, answer: "${{ directory }}" }
  - id: questions
    cases:
      # To go on would delete what is there.
      - { expect: { text: is not empty, in: question }, fail: "${{ directory }} is not empty, and was left as it was." }
      - { expect: { text: Use TypeScript, in: question }, answer: "${{ typescript }}", again: true }
      - { expect: { text: Select features, in: question }, check: ["${{ features }}"], again: true }
      - { expect: { text: End-to-End testing, in: question }, select: "${{ e2e }}", again: true }
      - { expect: { text: Skip all example code, in: question }, answer: "${{ blank }}", again: true }
      - { expect: { regex: Package name|experimental features, in: question }, answer: "", again: true }
      # It also exits with 0 when it is cancelled.
      - expect: Done. Now run
