expected:
  kind: text
  text: "version:"
  default: 1.0.0
command: npm init
language: en
rows: 24
cols: 80
turns:
  - output:
      - [995,"⠙"]
      - [56,"\u001b[1G\u001b[0KThis utility will walk you through creating a package.json file.\r\nIt only covers the most common items, and tries to guess sensible defaults.\r\n\r\nSee `npm help init` for definitive documentation on these fields and exactly what they do.\r\n\r\nUse `npm install <pkg>` afterwards to install a package and save it as a dependency in the package.json file.\r\n\r\nPress ^C at any time to quit.\r\n⠙\u001b[1G\u001b[0K"]
      - [226,"\u001b[1G\u001b[0Jpackage name: (shop) \u001b[22G"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
    input: "\r"
  - output:
      - [3,"\r\r\n\u001b[1G\u001b[0Jversion: (1.0.0) \u001b[18G"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
