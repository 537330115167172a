expected:
  kind: text
  text: "Project name:"
  default: my-app
command: "read -e -i my-app -p 'Project name: ' name"
language: en
rows: 24
cols: 80
turns:
  - output:
      - [42,"\u001b[?2004hProject name: my-app"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
