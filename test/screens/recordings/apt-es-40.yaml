expected:
  kind: confirm
  text: ¿Desea continuar?
  default: Yes
command: apt-get -o Debug::NoLocking=1 -o Dir::Etc::SourceParts=/tmp -o Dir::Cache=/tmp -o Dir::State::Lists=/tmp remove ncdu tig
language: es
rows: 24
cols: 40
turns:
  - output:
      - [174,"\rLeyendo lista de paquetes... 0%\r"]
      - [18,"\rLeyendo lista de paquetes... 0%\r"]
      - [9,"\rLeyendo lista de paquetes... 11%\r"]
      - [28,"\rLeyendo lista de paquetes... Hecho\r\r\n"]
      - [23,"\rCreando árbol de dependencias... 0%\r\rCreando árbol de dependencias... 0%\r\rCreando árbol de dependencias... 50%\r\rCreando árbol de dependencias... 50%\r\rCreando árbol de dependencias... Hecho\r\r\n\rLeyendo la información de estado... 0%\r\rLeyendo la información de estado... 0%\r\rLeyendo la información de estado... Hecho\r\r\n"]
      - [20,"El paquete indicado a continuación se instaló de forma automática y ya no es necesario.\r\n  libpcre2-posix3\r\nUtilice «apt autoremove» para eliminarlo.\r\nLos siguientes paquetes se ELIMINARÁN:\r\n  ncdu tig\r\n0 actualizados, 0 nuevos se instalarán, 2 para eliminar y 0 no actualizados.\r\nSe liberarán 1.330 kB después de esta operación.\r\n¿Desea continuar? [S/n] "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
