expected:
  kind: text
  text: name
  rows: [8, 9]
command: rclone config
language: en
rows: 24
cols: 120
turns:
  - output:
      - [373,"2027/01/01 02:34:51 NOTICE: Config file \"/root/.config/rclone/rclone.conf\" not found - using defaults\r\nNo remotes found, make a new one?\r\nn) New remote\r\ns) Set configuration password\r\nq) Quit config\r\nn/s/q> "]
    state: {"lineMode":true,"echo":true,"wait":"weak"}
    input: "n\r"
  - output:
      - [8,"n\r\n\r\nEnter name for new remote.\r\nname> "]
    state: {"lineMode":true,"echo":true,"wait":"weak"}
