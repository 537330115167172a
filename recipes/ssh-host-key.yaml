name: ssh-host-key
description: >-
  Handlers for the host key checks of ssh. An unknown key pauses the run and shows its fingerprint (captured as
  `host_key`), unless the expected one is given. A changed key fails.
tags: [pack, ssh]

params:
  fingerprint:
    description: The key that a host not yet known must have, as `ssh-keygen -l` prints it.
    pattern: "SHA256:[A-Za-z0-9+/]{43}"
    required: false

handlers:
  - id: shown
    expect: { regex: '^\S+ key fingerprint is:? (?<host_key>SHA256:[A-Za-z0-9+/]{43})' }

  # Given a fingerprint in place of "yes", ssh makes the comparison itself.
  - id: expected
    if: fingerprint
    expect: &question { text: "continue connecting (yes/no/[fingerprint])?", in: prompt }
    send: ${{ fingerprint }}
  - id: mismatch
    if: fingerprint
    expect: { text: "Please type 'yes', 'no' or the fingerprint:", in: prompt }
    fail: The host key is ${{ host_key }}, not the expected ${{ fingerprint }}.

  - id: unknown
    unless: fingerprint
    expect: *question
    yield:
      message: This host is not known. Its key has the fingerprint ${{ host_key }}. Trust it?
      into: trust
      choices: [yes, no]
    steps:
      - if: { trust: no }
        fail: The host key ${{ host_key }} was not trusted.
      - send: yes

  - id: changed
    expect:
      regex: 'REMOTE HOST IDENTIFICATION HAS CHANGED!(?s:.*?)(?<host_key>SHA256:\S{43})(?s:.*?)(?<offending>Offending .+)\n'
    fail: REMOTE HOST IDENTIFICATION HAS CHANGED! The host key is now ${{ host_key }}. ${{ offending }}
    hint: Someone may be intercepting the connection. Remove the old key only once the host's owner confirms the new one.

  - id: unasked
    expect: Host key verification failed.
    fail: Host key verification failed.
    hint: >-
      If ssh did not ask about the key, it could not open /dev/tty, which the Landlock and macOS sandboxes deny. Run
      again with `sandbox_permissions` and a `justification`, or on Linux install bubblewrap.

  - id: unsaved
    expect: Failed to add the host to the list of known hosts
    hint: >-
      The host key was not saved because known_hosts is read-only, as the home folder is in a sandbox. To save it, run
      again with `sandbox_permissions` and a `justification`, or keep a known_hosts file in the workspace.
