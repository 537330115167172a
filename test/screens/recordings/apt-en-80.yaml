expected:
  kind: confirm
  text: Do you want to continue?
  default: Yes
command: apt-get -o Debug::NoLocking=1 -o Dir::Etc::SourceParts=/tmp -o Dir::Cache=/tmp -o Dir::State::Lists=/tmp remove ncdu tig
language: en
rows: 24
cols: 80
turns:
  - output:
      - [251,"\rReading package lists... 0%\r\rReading package lists... 0%\r\rReading package lists... 11%\r\rReading package lists... Done\r\r\n\rBuilding dependency tree... 0%\r\rBuilding dependency tree... 0%\r\rBuilding dependency tree... 50%\r\rBuilding dependency tree... 50%\r\rBuilding dependency tree... Done\r\r\n\rReading state information... 0% \r\rReading state information... 0%\r\rReading state information... Done\r\r\nThe following package was automatically installed and is no longer required:\r\n  libpcre2-posix3\r\nUse 'apt autoremove' to remove it.\r\nThe following packages will be REMOVED:\r\n  ncdu tig\r\n0 upgraded, 0 newly installed, 2 to remove and 0 not upgraded.\r\nAfter this operation, 1,330 kB disk space will be freed.\r\nDo you want to continue? [Y/n] "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
