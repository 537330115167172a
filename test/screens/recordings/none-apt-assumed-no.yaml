expected: none
command: apt-get -o Debug::NoLocking=1 -o Dir::Etc::SourceParts=/tmp -o Dir::Cache=/tmp -o Dir::State::Lists=/tmp remove ncdu tig --assume-no; sleep 99
language: en
rows: 24
cols: 80
turns:
  - output:
      - [84,"\rReading package lists... 0%\r"]
      - [18,"\rReading package lists... 0%\r\rReading package lists... 11%\r"]
      - [14,"\rReading package lists... Done\r\r\n\rBuilding dependency tree... 0%\r\rBuilding dependency tree... 0%\r"]
      - [14,"\rBuilding dependency tree... 50%\r\rBuilding dependency tree... 50%\r\rBuilding dependency tree... Done\r\r\n\rReading state information... 0% \r\rReading state information... 0%\r\rReading state information... Done\r\r\n"]
      - [39,"The following package was automatically installed and is no longer required:\r\n  libpcre2-posix3\r\nUse 'apt autoremove' to remove it.\r\n"]
      - [7,"The following packages will be REMOVED:\r\n  ncdu tig\r\n0 upgraded, 0 newly installed, 2 to remove and 0 not upgraded.\r\nAfter this operation, 1,330 kB disk space will be freed.\r\nDo you want to continue? [Y/n] N\r\nAbort.\r\n"]
    state: {"lineMode":true,"echo":true,"wait":"busy"}
