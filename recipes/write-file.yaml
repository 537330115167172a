name: write-file
description: >-
  Write text and a last newline to a file, for a recipe to `run` with what it has captured. A file of that name is
  replaced, but only once all of the text has arrived. Only its owner can read the new one.
tags: [system, building-block]
requires: [sh]

params:
  path: { description: The file. Its folder is made if need be., type: path }
  text: { description: What it is to hold., type: text }

# An argument or a variable holds only so much. A terminal that does not edit lines takes any length.
spawn:
  - sh
  - -ec
  - |
    case $1 in /*) file=$1 ;; *) file=./$1 ;; esac
    if [ -d "$file" ]; then echo "$1 is a folder."; exit 1; fi
    mkdir -p "${file%/*}/"
    part=$(mktemp "$file.XXXXXX")
    trap 'rm -f "$part"' EXIT; trap exit HUP INT TERM
    stty -icanon -echo; echo "$2"
    LC_ALL=C sed -n "/^$2\$/q;p" >"$part"
    stty icanon # fails if the terminal was closed before the end
    mv -f "$part" "$file"
  - sh
  - ${{ path }}
  - ${{ nonce }}

handlers:
  - expect: { exit: any }
    capture: error
    fail: "${{ path }} was not written: ${{ error }}"

steps:
  - expect: "${{ nonce }}\n"
    paste: "${{ text }}\n${{ nonce }}\n"
  - { expect: { exit: 0 }, patient: true }
