expected:
  kind: select
  text: No remotes found, make a new one?
  options: [New remote, Set configuration password, Quit config]
  rows: [2, 6]
command: rclone config
language: en
rows: 24
cols: 120
turns:
  - output:
      - [373,"2027/01/01 02:34:51 NOTICE: Config file \"/root/.config/rclone/rclone.conf\" not found - using defaults\r\nNo remotes found, make a new one?\r\nn) New remote\r\ns) Set configuration password\r\nq) Quit config\r\nn/s/q> "]
    state: {"lineMode":true,"echo":true,"wait":"weak"}
