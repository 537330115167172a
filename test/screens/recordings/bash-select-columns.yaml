expected:
  kind: select
  text: "Pick a month:"
  options: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
command: "PS3='Pick a month: '; select month in $(locale mon | tr ';' ' '); do break; done"
language: fr
rows: 24
cols: 80
turns:
  - output:
      - [38,"1) janvier      4) avril       7) juillet    10) octobre\r\n2) février      5) mai\t       8) août\t     11) novembre\r\n3) mars\t        6) juin\t       9) septembre  12) décembre\r\nPick a month: "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
