name: apt-install
description: >-
  Install Debian packages: confirms, fills in debconf dialogs from `answers`, and asks before it removes a package or
  replaces a changed configuration file. Needs root or `sudo`.
tags: [system, packages]
requires: [apt-get]

params:
  packages:
    description: Package names, each with an optional `=version`, or paths of .deb files.
    type: list
    # apt would take a trailing "-" as a request to remove the package.
    pattern: '[^-\n].*[^-\n]'
  answers:
    description: >-
      A few words of a dialog, and the answer to it: text, a menu entry, `yes`, `no`, or a list of the boxes to tick. A
      dialog with no answer pauses the run.
    type: map
    default: {}
  accept_defaults: { description: Press Enter at a dialog that has no answer., type: boolean, default: false }
  changed_config:
    description: What to do when a package brings a new version of a configuration file that was changed here.
    choices: [ask, keep, replace]
    default: ask
  sudo: { description: Run it through sudo., type: boolean, default: false }
  sudo_password: { description: The password that sudo asks for., secret: true, required: false }

spawn:
  - { if: sudo, args: [sudo, --] }
  - env
  - DEBIAN_FRONTEND=dialog
  - APT_LISTCHANGES_FRONTEND=none
  - { if: { changed_config: keep }, args: [UCF_FORCE_CONFFOLD=1] }
  - { if: { changed_config: replace }, args: [UCF_FORCE_CONFFNEW=1] }
  - apt-get
  - install
  - --quiet
  # The machine's settings may answer for us, as those of many container images do.
  - --no-assume-yes
  - -oDpkg::Options::=--refuse-confold,confnew,confdef
  - --
  - ${{ packages }}
env: { LANGUAGE: C, LC_ALL: C.UTF-8, SUDO_PROMPT: "[sudo] password for %p (${{ nonce }}): " }
# A wide, tall terminal keeps questions on one line and whole menus in view.
rows: 50
cols: 160

use:
  - { pack: sudo, with: { password: "${{ sudo_password }}", mark: "${{ nonce }}" } }

handlers:
  - expect: { regex: '^The following packages will be REMOVED:\n\s+(?<removed>.+(\n  .+)*)\n[^ ]' }
  # Only noted: failing here would stop dpkg halfway, and a package's script may print such a line and go on.
  - expect: { regex: '^(?<error>E: .+|Abort\.)\n' }

  - id: confirm
    unless: removed
    expect: &continue { text: "continue? [Y/n]", ignore_case: true, in: prompt }
    send: y
  - id: confirm-removal
    if: removed
    expect: *continue
    yield: { message: "Installing would remove ${{ removed }}. Go on?", into: answer, choices: [y, n] }
    send: ${{ answer }}

  - id: keep-config
    if: { changed_config: keep }
    expect: &config { regex: '^\*\*\* (?<config_file>.+) \(Y/I/N/O/D/Z\)', in: prompt }
    send: n
  - id: replace-config
    if: { changed_config: replace }
    expect: *config
    send: y
  - id: ask-config
    expect: *config
    yield:
      message: ${{ config_file }} was changed here, and the package brings a new version. Replace it?
      into: answer
      choices: [y, n]
    send: ${{ answer }}

steps:
  - id: install
    timeout: 30m
    cases:
      - expect: { exit: 0 }
      - if: error
        expect: { exit: any }
        fail: "apt-get failed: ${{ error }}"
      - expect: &dialog { regex: "<(Ok|Yes)>", in: screen }
        again: true
        steps:
          - id: dialog
            cases:
              - &answer
                for_each: answers
                expect: { text: "${{ item.key }}", in: question }
                answer: ${{ item.value }}
                max: 3
                on_max: yield
              # The words may also be those of the title.
              - { <<: *answer, expect: { text: "${{ item.key }}", in: screen } }
              - { if: accept_defaults, expect: *dialog, answer: "" }
              - expect: *dialog
                yield: A package shows a dialog that `answers` does not cover. Answer it, then resume.
