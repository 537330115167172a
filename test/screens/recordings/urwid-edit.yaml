expected:
  kind: text
  text: What is your name?
  rows: [1, 2]
command: /opt/tools/conda/bin/python /opt/programs/urwid_app.py edit
language: en
rows: 24
cols: 40
turns:
  - output:
      - [617,"\u001b[?1049h\u001b[?1006l\u001b[?1002l\u001b[?1000l\u001b[?1000h\u001b[?1002h\u001b[?1006h\u001b)0\u001b[?25l\u001b[0;39;49m\u001b[H\u001b[1;1H┌──────────────── Setup ───────────────┐\u001b[2;1H│What is your name?                    │\u001b[3;1H│                                      │\u001b[4;1H│                                      │\u001b[5;1H│                                      │\u001b[6;1H│                                      │\u001b[7;1H│                                      │\u001b[8;1H│                                      │\u001b[9;1H│                                      │\u001b[10;1H│                                      │\u001b[11;1H│                                      │\u001b[12;1H│                                      │\u001b[13;1H│                                      │\u001b[14;1H│                                      │\u001b[15;1H│                                      │\u001b[16;1H│                                      │\u001b[17;1H│                                      │\u001b[18;1H│                                      │\u001b[19;1H│                                      │\u001b[20;1H│                                      │\u001b[21;1H│                                      │\u001b[22;1H│                                      │\u001b[23;1H│                                      │\u001b[24;1H└─────────────────────────────────────┘\b\u001b[0;39;49m\u001b[4h─\u001b[4l\u001b[3;2H\u001b[?25h"]
    state: {"lineMode":false,"echo":false,"wait":"weak"}
