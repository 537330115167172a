name: ssh-auth
description: >-
  The login of an OpenSSH client that is already starting, for other recipes to `call`. It returns once the server has
  let the user in, so nothing printed later can draw out a password. The client needs `-o LogLevel=VERBOSE`.
tags: [ssh, building-block]

params:
  password: { description: The account's password., secret: true, required: false }
  passphrase: { description: Unlocks the private key., secret: true, required: false }
  fingerprint: { description: The key that a host not yet known must have., required: false }

use:
  - { pack: ssh-host-key, with: { fingerprint: "${{ fingerprint }}" } }

handlers:
  - id: unlock-key
    if: passphrase
    expect: &locked-key { regex: "^Enter passphrase for key '.+': $", in: prompt }
    send: ${{ passphrase }}
  - id: skip-key
    if: password
    unless: passphrase
    expect: *locked-key
    keys: [Enter]

  # Unlike a shell's prompt, this line is the same on every server and in every locale.
  - id: logged-in
    expect: { regex: '^Authenticated to .+\n' }
    done: true
  - id: nothing-to-do
    expect: { exit: 0 }
    done: true
  - id: gave-up
    expect: { exit: any }
    capture: error
    fail: "The SSH login failed: ${{ error }}"

steps:
  - id: password
    cases:
      - if: password
        expect: &password-prompt { regex: "^(.+'s password|(\\(.+\\) )?Password( for .+)?): ?$", in: prompt }
        send: ${{ password }}
      - expect: { regex: '^(?<error>.+: Permission denied \(.*(password|keyboard-interactive).*\)\.)\n' }
        fail: "The SSH login failed: ${{ error }}"
        hint: >-
          If ssh did not ask for the password, it could not open /dev/tty, which the Landlock and macOS sandboxes deny.
          Run again with `sandbox_permissions` and a `justification`, or on Linux install bubblewrap.
  # A server with two ways to take a password moves on to the second without a word.
  - id: refused
    expect: *password-prompt
    fail: "The SSH login failed: Permission denied, the server asks for the password again."
