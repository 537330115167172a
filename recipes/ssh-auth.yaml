name: ssh-auth
description: >-
  The login of an OpenSSH client that is already starting, for other recipes to `call`. It returns once the server has
  let the user in, so nothing printed later can draw out a password. A jump host gets `jump_password` alone. If the
  caller's `spawn` list does not begin with `ssh`, `scp` or `sftp`, give the client the options in this one's `spawn_args`.
tags: [ssh, building-block]

params:
  password: { description: The account's password., secret: true, required: false }
  jump_password: { description: Typed at the first jump host that asks for a password., secret: true, required: false }
  passphrase: { description: Unlocks the private key., secret: true, required: false }
  fingerprint: { description: The key that a host not yet known must have., required: false }
  host:
    description: For a client without `LogVerbose`. Only a question that names this host gets `password`.
    required: false
  password_prompt:
    description: A regex for a word in the server's question, in any letter case.
    default:
      "pass ?w?or[dt]|kennwort|mot de passe|contrase|senha|palavra-passe|wachtwoord|lösenord|adgangskode|salasana|\
      hasło|heslo|jelszó|parol|lozinka|парол|лозинка|mật khẩu|密码|密碼|口令|パスワード|암호|비밀번호"
  batch:
    {
      description: "Fail at a jump host's question that has no answer, and do not pause.",
      type: boolean,
      default: false,
    }

# The client's log tells when a jump host is behind it, and when it is logged in. Before 8.5 it has no LogVerbose.
spawn_args:
  ssh: &log [-oLogLevel=VERBOSE, -oIgnoreUnknown=*, "-oLogVerbose=*:kex_exchange_identification*"]
  scp: *log
  sftp: *log
  ssh-copy-id: *log

use:
  - { pack: ssh-host-key, with: { fingerprint: "${{ fingerprint }}" } }

handlers:
  # The client asks this itself, once more for each jump host, and the answer goes to no server.
  - id: unlock-key
    if: passphrase
    expect: &locked-key { regex: "^Enter passphrase for key '.+': $", in: prompt }
    send: ${{ passphrase }}
    max: 10
  - { id: skip-key, if: password, unless: passphrase, expect: *locked-key, keys: [Enter] }
  - { id: skip-jump-key, if: jump_password, unless: passphrase, expect: *locked-key, keys: [Enter] }

  # Unlike a shell's prompt, this line is the same on every server and in every locale.
  - id: logged-in
    expect: &authenticated { regex: '^Authenticated to .+\n' }
    done: true
  - id: nothing-to-do
    expect: { exit: 0 }
    done: true
  - id: gave-up
    expect: { exit: any }
    capture: error
    fail: "The SSH login failed: ${{ error }}"

# ssh puts `(user@host)` before a server's own words. A name such as `new-york` there is not one of them.
x-password-prompt: &password-prompt
  regex: '^(?:\([^)]*\) .*|[^(].*|)${{ password_prompt | regex }}.*[:：?>]\s*$'
  except:
    "^Enter passphrase|(?:^|[ (])(?:one.time|t?otp|oath|token|(?:pass)?code|pin|new|old|current|again|re-?(?:type|enter)|\
    repeat|confirm|einmal\\S*|neues|altes|aktuelles|nouveau|ancien|actuel|unique|nueva|nova|actual|atual|nuova|\
    новый|старый|текущий|одноразовый)[ ):,]|新|旧|当前|現在|一次性|动态|ワンタイム"
  ignore_case: true
  in: prompt

x-jump-host:
  - &jump-password
    if: jump_password
    unless: jump_host
    expect:
      <<: *password-prompt
      regex: '^\(?(?<jump_host>\S+@[^\s)'']+)(?:\) .*|''s )${{ password_prompt | regex }}.*[:：?>]\s*$'
    send: ${{ jump_password }}
    again: true
  - &jump-refused
    if: jump_host
    expect:
      <<: *password-prompt
      regex: '^\(?${{ jump_host }}(?:\) .*|''s )${{ password_prompt | regex }}.*[:：?>]\s*$'
    fail: "The SSH login failed: Permission denied, ${{ jump_host }} refused `jump_password`."

steps:
  # With `LogVerbose`, the client logs its greeting before anything is asked. Without, only names tell who asks.
  - id: start
    cases:
      - expect: { regex: '^.*kex_exchange_identification\(\).*: Local version string .*\n' }
        goto: jump
      - &denied
        expect: { regex: '^(?<error>.+: Permission denied \(.*(password|keyboard-interactive).*\)\.)\n' }
        fail: "The SSH login failed: ${{ error }}"
        hint: >-
          If ssh did not ask for the password, it could not open /dev/tty, which the Landlock and macOS sandboxes deny.
          Run again with `sandbox_permissions` and a `justification`, or on Linux install bubblewrap.
      - if: { password: { regex: . }, host: { regex: . } }
        expect:
          <<: *password-prompt
          regex: '^\(?(?:\S+@)?${{ host }}(?:\) .*|''s )${{ password_prompt | regex }}.*[:：?>]\s*$'
        send: ${{ password }}
        goto: refused
      - *jump-password
      - *jump-refused
      - { if: jump_host, expect: { regex: '^Authenticated to \S+ \(\[.+\n' }, again: true }
      - &doubt
        if: { password: { regex: . }, host: { regex: . } }
        expect: *password-prompt
        steps:
          - if: batch
            fail: &unsure >-
              This question may be a jump host's, so `password` was not typed. OpenSSH 8.5 and later can tell.
          - yield: *unsure
        again: true
      - { <<: *doubt, if: jump_password, unless: jump_host }
      - { if: password, expect: *password-prompt, send: "${{ password }}", goto: refused }

  # Until the server greets the client back, whatever asks or logs in is on the way to it.
  - id: jump
    cases:
      - expect: { regex: '^.*kex_exchange_identification\(\).*: Remote protocol version .*\n' }
      - { expect: *authenticated, again: true }
      - *jump-password
      - *jump-refused
      - &jump-question
        expect: { regex: '^.+[:：]\s*$', except: "^Enter passphrase for key", in: prompt }
        steps:
          - if: batch
            fail: A jump host asks a question. Only its password can be given, as `jump_password`.
          - yield: >-
              A jump host asks this, so nothing that is meant for the server was typed. Answer by hand and resume, or run
              again with `jump_password`.
        again: true
      - {
          <<: *jump-question,
          if: fingerprint,
          expect: { regex: '^Are you sure you want to continue .+\? $', in: prompt },
        }

  - id: password
    cases:
      - { if: password, expect: *password-prompt, send: "${{ password }}" }
      - *denied
  # A server with two ways to take a password moves on to the second without a word.
  - id: refused
    expect: *password-prompt
    fail: "The SSH login failed: Permission denied, the server asks for the password again."
