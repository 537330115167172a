name: ssh-keygen
description: Make an SSH key pair at `path` and `path`.pub, and capture its `fingerprint`. Asks before it replaces a key.
tags: [ssh, key]
requires: [ssh-keygen]

params:
  path: { description: Where to write the private key. Its folder must exist., type: path }
  passphrase:
    { description: Protects the private key. Without it the key is not encrypted., secret: true, required: false }
  type: { description: The kind of key., choices: [ed25519, ecdsa, rsa], default: ed25519 }
  comment: { description: The label at the end of the public key., required: false }
  overwrite: { description: Replace an existing key without asking., type: boolean, default: false }

spawn:
  - ssh-keygen
  - -t
  - ${{ type }}
  - -f
  - ${{ path }}
  - { if: comment, args: [-C, "${{ comment }}"] }
env: { SSH_ASKPASS_REQUIRE: never }

handlers:
  - expect: { text: "Overwrite (y/n)?", in: prompt }
    if: overwrite
    send: y
  - expect: { text: "Overwrite (y/n)?", in: prompt }
    unless: overwrite
    yield: { message: "${{ path }} already exists. Overwrite it?", into: answer, choices: [y, n] }
    send: ${{ answer }}
  - expect: { exit: [1, 255] }
    capture: error
    fail: "ssh-keygen made no key: ${{ error }}"

steps:
  - id: passphrase
    cases:
      - expect: &ask { regex: "^Enter passphrase.*: ", in: prompt }
        if: passphrase
        send: ${{ passphrase }}
      - expect: *ask
        unless: passphrase
        keys: [Enter]
  - id: confirm
    cases:
      - expect: &ask-again { text: "Enter same passphrase again:", in: prompt }
        if: passphrase
        send: ${{ passphrase }}
      - expect: *ask-again
        unless: passphrase
        keys: [Enter]
  - id: saved
    expect: { regex: '^(?<fingerprint>SHA256:\S+) ' }
