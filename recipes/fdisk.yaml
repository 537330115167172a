name: fdisk
description: >-
  Give a disk image a new partition table with fdisk, and capture it as `table`. It asks before it replaces a table or a
  file system, and writes nothing unless every step has worked.
tags: [system, disk, partition]
requires: [fdisk]

params:
  image: { description: The image file. It must exist and have its size., type: path }
  sizes:
    description: "One size a partition, such as `64M` or `2G`. `rest` takes what is left."
    type: list
    pattern: '[1-9]\d*[KMGT]|rest'
  types:
    { description: "Types by partition number, such as `types.1=uefi`. The others are Linux.", type: map, default: {} }
  label: { description: The kind of table. `dos` holds four partitions., choices: [gpt, dos], default: gpt }
  overwrite: { description: Replace what is there without asking., type: boolean, default: false }

spawn: [fdisk, --color=never, --wipe=always, --wipe-partitions=never, --, "${{ image }}"]
env: { LC_ALL: C }

# fdisk answers a mistake by showing a prompt again, so a prompt that no step waits for is an error.
handlers:
  - expect: { regex: "^(?:Command|Last sector|Partition|Hex code).*: $", in: prompt }
    capture: error
    fail: "Nothing was written: ${{ error }}"
  - expect: { exit: any }
    capture: error
    fail: "fdisk failed: ${{ error }}"

steps:
  - id: open
    cases:
      - { expect: { regex: "contains '(?<signature>.+)' signature" }, again: true }
      - { expect: { regex: "does not contain a (?<blank>recognized) partition table" }, again: true }
      - expect: &command { text: "Command (m for help):", in: prompt }
  - unless: overwrite
    steps:
      - { if: blank, unless: signature, goto: label }
      - yield:
          {
            message: "${{ image }} has a partition table or a file system. Replace it?",
            into: replace,
            choices: [yes, no],
          }
      - { if: { replace: no }, fail: "${{ image }} was left as it is." }
  - id: label
    steps:
      - { if: { label: gpt }, send: g }
      - { if: { label: dos }, send: o }
  - id: add
    for_each: sizes
    as: size
    steps:
      - { expect: *command, send: n }
      - cases:
          - { expect: { text: "Select (default", in: prompt }, send: p, again: true }
          - { expect: { regex: "^(?:Partition number|First sector)", in: prompt }, keys: [Enter], again: true }
          - expect: { text: Last sector, in: prompt }
      - { if: { size: rest }, keys: [Enter] }
      - { unless: { size: rest }, send: "+${{ size }}" }
      - expect: Created a new partition
  - id: retype
    for_each: types
    as: type
    steps:
      - { expect: *command, send: t }
      - cases:
          - { expect: { text: Partition number, in: prompt }, send: "${{ type.key }}" }
          - expect: "Selected partition ${{ type.key }}\n"
      - { expect: { regex: "^(?:Partition type|Hex code) or alias", in: prompt }, send: "${{ type.value }}" }
      - expect: { regex: "Changed type of partition '.+' to '[A-Z]" }
  - { expect: *command, send: p }
  - { expect: *command, capture: table, send: w }
  - { expect: { exit: 0 }, timeout: 10m }
