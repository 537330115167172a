expected:
  kind: confirm
  text: Separate source and build directories
  default: No
command: sphinx-quickstart
language: en
rows: 24
cols: 80
turns:
  - output:
      - [855,"\u001b[01mWelcome to the Sphinx 5.3.0 quickstart utility.\u001b[39;49;00m\r\n\r\nPlease enter values for the following settings (just press Enter to\r\naccept a default value, if one is given in brackets).\r\n\r\n\u001b[01mSelected root path: .\u001b[39;49;00m\r\n\r\nYou have two options for placing the build directory for Sphinx output.\r\nEither, you use a directory \"_build\" within the root path, or you separate\r\n\"source\" and \"build\" directories within the root path.\r\n\u001b[35m> Separate source and build directories (y/n) [n]: \u001b[39;49;00m"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
