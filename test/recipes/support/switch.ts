/** Five pages of configuration, with blank lines, indents and a line that is wider than the terminal. */
export function configOf(name) {
  const ports = Array.from({ length: 24 }, (_, index) => `interface Gi0/${index}\n description ${name} #${index}\n\n!`)
  return [`hostname ${name}`, `banner motd ${'keep out '.repeat(20)}#`, ...ports, 'end'].join('\n')
}

/** A script that stands in for a network switch named `$LC_DEVICE`. It pages, and rubs `--More--` out with backspaces. */
export const SWITCH = String.raw`#!/bin/bash
name=$(printenv LC_DEVICE || echo switch)
show() {
  while IFS= read -r -u3 line; do
    if ((++count % 23 == 0)); then
      read -rsn1 -p ' --More-- '
      printf '\b\b\b\b\b\b\b\b\b\b          \b\b\b\b\b\b\b\b\b\b'
    fi
    printf '%s\n' "$line"
  done 3<<CONFIG
${configOf('$name')}
CONFIG
}
while read -rep "$name#" command; do
  case $command in
    'show running-config') show ;;
    exit) exit 0 ;;
    *) echo '% Invalid input' ;;
  esac
done
`
