version: 1
params:
  items: { type: list, default: [tea, café] }
  password: { secret: true }
spawn:
  - sh
  - -c
  - |
    stty -echo; printf 'Password: '; read password; stty echo; echo
    while printf 'Item: '; read item && [ "$item" ]; do
      printf 'Gift wrap? [y/N] '; read wrap; printf 'added \033[1m%s\033[0m\n' "$item"
    done
    echo "order 42 placed with ${#password} characters"
handlers:
  - { expect: "[y/N]", send: no }
steps:
  - { expect: { text: "Password:", in: prompt }, send: "${{ password }}" }
  - for_each: items
    steps:
      - { expect: "Item:", send: "${{ item }}" }
      - expect: { regex: 'added (?<added>.+)\n' }
  - { expect: "Item:", keys: [Enter] }
  - expect: { regex: 'order (?<order>\d+) placed with (?<length>\d+) ' }
