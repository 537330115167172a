name: sudo
description: >-
  Handlers for sudo and sudo-rs, in any language. The password is typed once, and a refusal fails the run in sudo's
  words. Without a password, the question pauses the run.
tags: [pack, system]

params:
  password: { description: The password that sudo asks for., secret: true, required: false }
  mark:
    description: >-
      Text that you put in `SUDO_PROMPT` after `[sudo]`, such as the nonce. Only a prompt that has it gets the password,
      so a sudo on another host does not.
    default: ""

handlers:
  # Every translation keeps the word in brackets. macOS asks a bare "Password:", with no space after it.
  - id: password
    if: password
    unless: mark
    expect: &prompt { regex: '^(?:\[(?:sudo|судо)[\]:].*[:：]\s*|Password:)$', in: prompt }
    send: ${{ password }}
  - id: marked-password
    if: { password: { regex: . }, mark: { regex: . } }
    expect: { regex: '^\[sudo[\]:].*${{ mark }}.*[:：]\s*$', in: prompt }
    send: ${{ password }}
  - id: no-password
    unless: password
    expect: *prompt
    yield: sudo asks for a password, and the recipe was given none. Type it by hand, then resume.

  - id: wrong-password
    expect:
      { regex: '^(?<error>Sorry, try again\.|sudo(?:-rs)?: Authentication failed, try again\.)\n(?:\[sudo|Password:)' }
    fail: "sudo refused the password: ${{ error }}"
  - id: not-allowed
    expect:
      regex: "^(?<error>\\S+ is not in the sudoers file\\.|sudo(-rs)?: I'm sorry \\S+ I'm afraid I can't do that\
        |(sudo(-rs)?: )?Sorry, user \\S+ (is not allowed to execute|may not run sudo) .+).*\\n"
    fail: "sudo refused: ${{ error }}"
  - id: sandboxed
    expect:
      regex: '^(?<error>sudo(-rs)?: .*("no new privileges" flag is set|must be owned by uid 0|effective uid is not 0|should be 0).*)\n'
    fail: ${{ error }}
    hint: >-
      sudo cannot gain privileges inside a sandbox. Run again with `sandbox_permissions: danger-full-access` and a
      `justification`.
