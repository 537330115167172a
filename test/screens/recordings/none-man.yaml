expected: none
command: man rm
language: en
rows: 24
cols: 80
turns:
  - output:
      - [467,"\u001b[?1049h\u001b[22;0;0t\u001b[?1h\u001b=\r"]
      - [131,"RM(1)                            User Commands                           RM(1)\u001b[m\r\n\u001b[m\r\n\u001b[1mNAME\u001b[0m\u001b[m\r\n       rm - remove files or directories\u001b[m\r\n\u001b[m\r\n\u001b[1mSYNOPSIS\u001b[0m\u001b[m\r\n       \u001b[1mrm\u001b[0m [\u001b[4mOPTION\u001b[24m]... [\u001b[4mFILE\u001b[24m]...\u001b[m\r\n\u001b[m\r\n\u001b[1mDESCRIPTION\u001b[0m\u001b[m\r\n       This  manual  page  documents  the  GNU version of \u001b[1mrm\u001b[0m.  \u001b[1mrm\u001b[0m removes each\u001b[m\r\n       specified file.  By default, it does not remove directories.\u001b[m\r\n\u001b[m\r\n       If the \u001b[4m-I\u001b[24m or \u001b[4m--interactive=once\u001b[24m option is given,  and  there  are  more\u001b[m\r\n       than  three  files  or  the  \u001b[4m-r\u001b[24m,  \u001b[4m-R\u001b[24m, or \u001b[4m--recursive\u001b[24m are given, then \u001b[1mrm\u001b[0m\u001b[m\r\n       prompts the user for whether to proceed with the entire operation.   If\u001b[m\r\n       the response is not affirmative, the entire command is aborted.\u001b[m\r\n\u001b[m\r\n       Otherwise,  if  a file is unwritable, standard input is a terminal, and\u001b[m\r\n       the \u001b[4m-f\u001b[24m or \u001b[4m--force\u001b[24m option is not given, or the \u001b[4m-i\u001b[24m  or  \u001b[4m--interactive=al‐\u001b[24m\u001b[m\r\n       \u001b[4mways\u001b[24m  option  is  given,  \u001b[1mrm\u001b[0m prompts the user for whether to remove the\u001b[m\r\n       file.  If the response is not affirmative, the file is skipped.\u001b[m\r\n\u001b[m\r\n\u001b[1mOPTIONS\u001b[0m\u001b[m\r\n\u001b[7m Manual page rm(1) line 1 (press h for help or q to quit)\u001b[27m\u001b[K"]
    state: {"lineMode":false,"echo":false,"wait":"strong"}
