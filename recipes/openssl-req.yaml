name: openssl-req
description: >-
  Make a certificate request or a self-signed certificate with `openssl req`, for a new RSA key or an existing key.
  Asks before it replaces a file.
tags: [wizard, tls, certificate, csr]
requires: [openssl, sh]

params:
  path: { description: Where to write the request or certificate., pattern: "[^-].*" }
  key_path: { description: The private key's file., pattern: "[^-].*" }
  new_key: { description: Make the key. If false it must exist., type: boolean, default: true }
  passphrase: { description: Protects the key. Without it a new key is not encrypted., secret: true, required: false }
  common_name: { description: "The subject's name, such as `www.example.org`.", pattern: ".+" }
  alt_names: { description: "Such as `DNS:example.org,IP:192.0.2.1`. Browsers go by these alone.", required: false }
  # To OpenSSL a dot is an empty field, and an empty answer is its sample value.
  country: { description: A two-letter code., default: ., pattern: '[A-Za-z]{2}|\.' }
  state: { description: The state or province., default: ., pattern: ".+" }
  locality: { description: The city., default: ., pattern: ".+" }
  organization: { description: The company., default: ., pattern: ".+" }
  unit: { description: The department., default: ., pattern: ".+" }
  email: { description: A contact address., default: ., pattern: ".+" }
  self_signed: { description: Write a certificate instead of a request., type: boolean, default: false }
  days: { description: How long a self-signed certificate is valid., type: integer, default: 365 }
  overwrite: { description: Replace existing files without asking., type: boolean, default: false }

spawn:
  - sh
  - -c
  # OpenSSL replaces files without a word, so the shell asks first.
  - |
    option=
    for word; do
      case $option in -out | -keyout)
        if [ -e "$word" ]; then printf 'Overwrite %s? ' "$word"; read -r answer && [ "$answer" = y ] || exit 1; fi
      esac
      option=$word
    done
    exec openssl req -new -utf8 "$@"
  - sh
  - -out
  - ${{ path }}
  - { if: new_key, args: [-newkey, "rsa:3072", -keyout, "${{ key_path }}"] }
  - { unless: new_key, args: [-key, "${{ key_path }}"] }
  - { unless: passphrase, args: [-nodes] }
  - { if: alt_names, args: [-addext, "subjectAltName=${{ alt_names }}"] }
  - { if: self_signed, args: [-x509, -days, "${{ days }}"] }
timeout: 2m

handlers:
  - id: exists
    expect: { regex: '^Overwrite (?<existing>.+)\? $', in: prompt }
    steps:
      - unless: overwrite
        yield: { message: "${{ existing }} already exists. Overwrite it?", into: answer, choices: [y, n] }
      - if: { answer: n }
        fail: ${{ existing }} was left as it was.
      - send: y
  - id: refused
    expect: { regex: '^(?<error>[Ss]tring (?:is )?too (?:long|short).+)\n' }
    fail: "OpenSSL refused an answer: ${{ error }}"

steps:
  # The questions and their order come from openssl.cnf.
  - id: questions
    cases:
      - {
          if: passphrase,
          expect: { regex: "^Enter (?:PEM )?pass phrase", in: prompt },
          send: "${{ passphrase }}",
          again: true,
        }
      - { if: passphrase, expect: { regex: ^Verifying - Enter, in: prompt }, send: "${{ passphrase }}", again: true }
      - { expect: { regex: "^Country Name.*:$", in: prompt }, send: "${{ country }}", again: true }
      - { expect: { regex: "^State or Province Name.*:$", in: prompt }, send: "${{ state }}", again: true }
      - { expect: { regex: "^Locality Name.*:$", in: prompt }, send: "${{ locality }}", again: true }
      - { expect: { regex: "^Organization Name.*:$", in: prompt }, send: "${{ organization }}", again: true }
      - { expect: { regex: "^Organizational Unit Name.*:$", in: prompt }, send: "${{ unit }}", again: true }
      - { expect: { regex: "^Common Name.*:$", in: prompt }, send: "${{ common_name }}", again: true }
      - { expect: { regex: "^Email Address.*:$", in: prompt }, send: "${{ email }}", again: true }
      - {
          expect: { regex: "^(?:A challenge password|An optional company name).*:$", in: prompt },
          send: .,
          again: true,
        }
      - expect: { exit: 0 }
      - expect: { exit: any }
        capture: error
        fail: "openssl req failed: ${{ error }}"
