name: mariadb-secure-installation
description: >-
  Secure a new MariaDB server: remove its anonymous users, its test database and root's logins from other hosts, and
  give root a new password if there is one.
tags: [wizard, database, mariadb, mysql]
requires: [mariadb-secure-installation]

params:
  password: { description: "Root's present password, if it has one.", secret: true, required: false }
  new_password: { description: The password that root is to have., secret: true, required: false }
  unix_socket: { description: Let only the system's root log in as root., type: boolean, default: false }
  defaults_file: { description: An option file that says how to reach the server., type: path, required: false }

spawn: [mariadb-secure-installation, { if: defaults_file, args: ["--defaults-file=${{ defaults_file }}"] }]

handlers:
  # The script itself would ask again, or go on.
  - { expect: { regex: '^(?<error>ERROR \d+.*)\n' }, fail: "${{ error }}" }

steps:
  - expect: { text: current password, in: question }
    steps:
      - { if: password, answer: "${{ password }}" }
      - { unless: password, answer: "" }
  - id: questions
    cases:
      - { expect: { text: unix_socket, in: question }, answer: "${{ unix_socket }}", again: true }
      - { if: new_password, expect: &change { text: root password?, in: question }, answer: "yes", again: true }
      - { expect: *change, answer: "no", again: true }
      - { expect: { regex: "[Nn]ew password:", in: question }, answer: "${{ new_password }}", max: 2, again: true }
      - { expect: { regex: "^(Remove|Disallow|Reload) ", in: question }, answer: "yes", again: true }
      - expect: All done!
