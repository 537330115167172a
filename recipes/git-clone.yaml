name: git-clone
description: Clone a repository, typing HTTP credentials when git asks, so that they stay out of the URL and .git/config.
tags: [git, login]
requires: [git]

params:
  url: { description: "The repository's address. With a `password`, its final one: redirects are not followed." }
  directory: { description: "Where to clone it, if not under the repository's name.", type: path, required: false }
  branch: { description: The branch or tag to check out., required: false }
  user: { description: The HTTP user name., required: false }
  password:
    { description: The HTTP password or access token. Only the server in `url` gets it., secret: true, required: false }
  fingerprint:
    description: "For an SSH address, the key that a host not yet known must have."
    pattern: "SHA256:.{43}"
    required: false

spawn:
  - git
  # After a redirect, git would ask for the password on behalf of another server. A helper would store it.
  - { if: password, args: [-c, http.followRedirects=false, -c, credential.helper=] }
  - { if: fingerprint, args: [-c, core.sshCommand=ssh -oStrictHostKeyChecking=ask] }
  - clone
  - { if: branch, args: ["--branch=${{ branch }}"] }
  - --
  - ${{ url }}
  - { if: directory, args: ["${{ directory }}"] }
env: { LANGUAGE: C, GIT_TERMINAL_PROMPT: 1, GIT_ASKPASS: "", SSH_ASKPASS_REQUIRE: never }

use:
  - { pack: ssh-host-key, with: { fingerprint: "${{ fingerprint }}" } }

handlers:
  # A repository can send git elsewhere, as its .lfsconfig does, so only the server in `url` gets an answer.
  - id: user
    if: user
    expect: { regex: "^Username for '(?<scheme>https?)://(?<server>[^/@]+)(?:/[^@]*)?': $", in: prompt }
    steps:
      - &other-server
        unless: &same-server
          url: { regex: "\\A${{ scheme }}://(?:[^/?#]*@)?${{ server }}(?:/|$)", ignore_case: true }
        yield: >-
          ${{ scheme }}://${{ server }} asks for credentials. It is not the server in `url`, so none were typed. Answer by
          hand and resume, or end the run.
      - { if: *same-server, send: "${{ user }}" }
  - id: password
    if: password
    expect: { regex: "^Password for '(?<scheme>https?)://(?:[^/]*@)?(?<server>[^/@]+)(?:/[^@]*)?': $", in: prompt }
    steps:
      - *other-server
      # git gives up at a wrong password. The second time is for git-lfs.
      - { if: *same-server, send: "${{ password }}", max: 2 }
  - id: no-terminal
    expect: { regex: '^(?<error>fatal: could not read (Username|Password) for .+)\n' }
    fail: "git clone failed: ${{ error }}"
    hint: >-
      git could not open /dev/tty, which the Landlock and macOS sandboxes deny. Run again with `sandbox_permissions` and
      a `justification`, or on Linux install bubblewrap.

steps:
  - id: cloned
    timeout: none
    cases:
      - expect: { exit: 0 }
      - expect: { exit: any }
        capture: error
        fail: "git clone failed: ${{ error }}"
