name: npm-init
description: Write a package.json by answering `npm init`. What is left out gets npm's default. Asks before it changes one.
tags: [wizard, npm, node]
requires: [npm, node]

params:
  name: { description: The package's name. npm suggests the folder's., default: "" }
  version: { description: The first version., default: "" }
  description: { description: One line about the package., default: "" }
  entry_point: { description: The `main` file., default: "" }
  test_command: { description: What `npm test` runs., default: "" }
  repository: { description: The git repository's URL., default: "" }
  keywords: { description: Words separated by spaces or commas., default: "" }
  author: { description: "As in `Name <email>`.", default: "" }
  license: { description: "An SPDX expression, such as `MIT`.", default: "" }
  type:
    { description: "`module` or `commonjs`. npm asks from version 11 on.", default: "", pattern: "module|commonjs|" }
  overwrite: { description: Change an existing package.json without asking., type: boolean, default: false }

# npm itself never says that it is about to change a file. Node looks first, since Windows has no sh.
spawn:
  - node
  - -e
  - >-
    if (fs.existsSync('package.json')) console.log('package.json exists');
    process.exitCode = child_process.spawnSync('npm init', { shell: true, stdio: 'inherit' }).status ?? 1
env: { npm_config_yes: "false", npm_config_update_notifier: "false" }

handlers:
  - id: refused
    expect: { regex: '^(?<error>(?:Sorry, |Invalid version: ).+)\n' }
    fail: "npm refused an answer: ${{ error }}"
  - id: crashed
    expect: { regex: '^npm (?:error|ERR!) (?<error>Error: .+)\n' }
    fail: "npm init failed: ${{ error }}"

steps:
  # Which questions come depends on npm's version and on what the folder already holds.
  - id: questions
    cases:
      - expect: { regex: '^(?<existing>package\.json) exists\n' }
        again: true
      - { expect: { regex: "^package name: ", in: prompt }, send: "${{ name }}", again: true }
      - { expect: { regex: "^version: ", in: prompt }, send: "${{ version }}", again: true }
      - { expect: { regex: "^description: ", in: prompt }, send: "${{ description }}", again: true }
      - { expect: { regex: "^entry point: ", in: prompt }, send: "${{ entry_point }}", again: true }
      - { expect: { regex: "^test command: ", in: prompt }, send: "${{ test_command }}", again: true }
      - { expect: { regex: "^git repository: ", in: prompt }, send: "${{ repository }}", again: true }
      - { expect: { regex: "^keywords: ", in: prompt }, send: "${{ keywords }}", again: true }
      - { expect: { regex: "^author: ", in: prompt }, send: "${{ author }}", again: true }
      - { expect: { regex: "^license: ", in: prompt }, send: "${{ license }}", again: true }
      - { expect: { regex: "^type: ", in: prompt }, send: "${{ type }}", again: true }
      - expect: { text: "Is this OK?", in: prompt }
  - id: existing
    if: existing
    unless: overwrite
    yield: { message: package.json already exists. Change it as shown?, into: answer, choices: [y, n] }
  - if: { answer: n }
    fail: package.json was left as it was.
  - id: confirm
    send: yes
