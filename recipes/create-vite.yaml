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
    expect: "◆  Project name:"
    send: ${{ directory }}
  # On the screen, ◆ marks the open question and ● its highlighted entry.
  - id: menus
    cases:
      - id: not-empty
        expect: { regex: "◆ .+ is not empty", in: screen }
        steps:
          - unless: overwrite
            yield:
              message: "${{ directory }} is not empty. Write over files of the same name?"
              into: answer
              choices: [y, n]
          - if: { answer: n }
            fail: ${{ directory }} was left as it was.
          - keys: [Up]
          - expect: { text: ● Ignore files and continue, in: screen }
            keys: [Enter]
          - expect: { regex: "◆ .+ is not empty", in: screen, gone: true }
        again: true
      - id: chosen
        expect:
          regex: '◆  (?<question>Select a )(?:framework:\n(?:.*\n)*│  ● ${{ framework }}|variant:\n(?:.*\n)*│  ● ${{ variant }})$'
          ignore_case: true
          in: screen
        keys: [Enter]
        again: true
      - id: next
        expect: { regex: '◆  Select a (?<menu>[a-z]+):\n(?:.*\n)*│  ● (?<entry>.+)$', in: screen }
        keys: [Down]
        steps:
          - expect: { regex: "● ${{ entry }}$", in: screen, gone: true }
        again: true
        max: 40
        on_max: { goto: not-offered }
      - id: defaults
        expect:
          { regex: '◆  (?:Package name:|Which linter to use\?|Add Vite DevTools\?|Use rolldown-vite)', in: screen }
        keys: [Enter]
        again: true
      - expect: Done. Now run
  - expect: { exit: 0 }
    done: true
  - id: not-offered
    fail: "create-vite does not offer that ${{ menu }}: asked for ${{ framework }} with ${{ variant }}."
