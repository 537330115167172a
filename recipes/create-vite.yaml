name: create-vite
description: Scaffold a Vite project by walking the menus of `npm create vite`. It installs none of the project's dependencies.
tags: [wizard, vite, npm, menu]
requires: [npm]

params:
  directory: { description: The folder to create; `.` for this one., pattern: '.*\S.*' }
  framework: { description: "An entry of the first menu, such as `React`, `Vue` or `Svelte`.", default: Vanilla }
  variant: { description: "An entry of the second menu, such as `JavaScript`.", default: TypeScript }
  version: { description: The version of create-vite that npm fetches and runs., default: latest, pattern: '\w[\w.-]*' }
  overwrite:
    { description: Write into a folder that has files without asking. None is removed., type: boolean, default: false }

spawn: [npm, exec, --yes, --, "create-vite@${{ version }}", --interactive, --no-immediate]
env: { npm_config_update_notifier: "false" }
timeout: 2m

handlers:
  - id: stopped
    expect: { exit: any }
    capture: error
    fail: "create-vite stopped: ${{ error }}"

steps:
  - id: directory
    expect: { text: Project name, in: question }
    answer: ${{ directory }}
  - id: menus
    cases:
      - id: not-empty
        expect: { text: is not empty, in: question }
        steps:
          - unless: overwrite
            yield:
              message: "${{ directory }} is not empty. Write over files of the same name?"
              into: answer
              choices: [y, n]
          - if: { answer: n }
            fail: ${{ directory }} was left as it was.
          - select: Ignore files and continue
        again: true
      - { expect: { text: Select a framework, in: question }, select: "${{ framework }}", again: true }
      - { expect: { text: Select a variant, in: question }, select: "${{ variant }}", again: true }
      - id: defaults
        expect: { regex: "Package name|Which linter|Add Vite DevTools|Use rolldown-vite", in: question }
        answer: ""
        again: true
      - expect: Done. Now run
  - expect: { exit: 0 }
