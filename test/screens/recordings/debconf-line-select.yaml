expected:
  kind: select
  text: "Ignore questions with a priority less than:"
  options: [critical, high, medium, low]
  default: high
command: /usr/share/debconf/frontend /tmp/ask.config debconf/priority
language: en
rows: 24
cols: 80
turns:
  - output:
      - [717,"Setup\r\n-----\r\n\r\nDebconf prioritizes the questions it asks you. Pick the lowest priority of \r\nquestion you want to see:\r\n  - 'critical' only prompts you if the system might break.\r\n    Pick it if you are a newbie, or in a hurry.\r\n  - 'high' is for rather important questions\r\n  - 'medium' is for normal questions\r\n  - 'low' is for control freaks who want to see everything\r\n\r\n\r\nNote that no matter what level you pick here, you will be able to see every \r\nquestion if you reconfigure a package with dpkg-reconfigure.\r\n\r\n  1. critical  2. high  3. medium  4. low\r\n\r\n\u001b[?2004h\u001b[4mIgnore questions with a priority less than: \u001b[24m2"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
