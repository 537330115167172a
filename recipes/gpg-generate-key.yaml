name: gpg-generate-key
description: Add a new OpenPGP key for signing and encrypting to the keyring, and capture its `fingerprint`.
tags: [wizard, gnupg, pgp, key]
requires: [gpg]

params:
  name: { description: The owner's name. }
  email: { description: The owner's address. }
  comment: { description: A remark in the user ID., default: "" }
  passphrase: { description: Protects the key. Without it the key is not encrypted., secret: true, required: false }
  type: { description: The kind of key. RSA keys have 4096 bits., choices: [ed25519, rsa], default: ed25519 }
  expires: { description: "How long the key is valid, such as `90d`, `6m` or `2y`; `0` for ever.", default: 2y }
  homedir: { description: The keyring's folder. `~/.gnupg` by default., required: false }

# With the loopback pinentry, gpg asks for the passphrase on this terminal and not in a window.
spawn:
  - gpg
  - { if: homedir, args: ["--homedir=${{ homedir }}"] }
  - --pinentry-mode=loopback
  - --expert
  - --full-generate-key
env: { LANGUAGE: C, LC_ALL: C.UTF-8 }

handlers:
  - id: refused
    expect: { regex: '^(?<error>(?:invalid value|Invalid character|Name m(?:ust|ay not)|Not a valid email).*)\n' }
    fail: "gpg refused an answer: ${{ error }}"
  - id: read-only
    expect: { regex: '^gpg: (?<error>.+: (?:Read-only file system|Permission denied))\n' }
    fail: "gpg cannot write its keyring: ${{ error }}"
    hint: >-
      In a sandbox, pass a `homedir` in the workspace, or run again with `sandbox_permissions: danger-full-access` and a
      `justification`.
  - id: stopped
    expect: { exit: any }
    capture: error
    fail: "gpg made no key: ${{ error }}"

steps:
  # The menus' numbers differ between versions, so they are read off the menus.
  - id: ed25519
    if: { type: ed25519 }
    steps:
      - expect: { regex: '\((?<entry>\d+)\) ECC (?:and ECC|\(sign and encrypt\))' }
      - &choose { expect: { text: "Your selection?", in: prompt }, send: "${{ entry }}" }
      - expect: { regex: '\((?<entry>\d+)\) Curve 25519' }
      - *choose
  - id: rsa
    if: { type: rsa }
    steps:
      - expect: { regex: '\((?<entry>\d+)\) RSA and RSA' }
      - *choose
      - { expect: { text: "What keysize do you want?", in: prompt }, send: 4096 }
      - { expect: { text: "What keysize do you want for the subkey?", in: prompt }, send: 4096 }
  - { expect: { text: "Key is valid for?", in: prompt }, send: "${{ expires }}" }
  - { expect: { text: "Is this correct?", in: prompt }, send: y }
  - { expect: { text: "Real name:", in: prompt }, send: "${{ name }}" }
  - { expect: { text: "Email address:", in: prompt }, send: "${{ email }}" }
  - { expect: { text: "Comment:", in: prompt }, send: "${{ comment }}" }
  - { expect: { text: "(O)kay/(Q)uit?", in: prompt }, send: o }
  - id: generate
    timeout: 10m
    cases:
      - if: passphrase
        expect: &ask { text: "Enter passphrase:", in: prompt }
        send: ${{ passphrase }}
        again: true
      - unless: passphrase
        expect: *ask
        keys: [Enter]
        again: true
      - expect: { regex: '^ +(?<fingerprint>[0-9A-F]{40,64})\n' }
  - expect: { exit: 0 }
