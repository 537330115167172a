expected:
  kind: confirm
  text: Você quer continuar?
  default: Yes
command: apt-get -o Debug::NoLocking=1 -o Dir::Etc::SourceParts=/tmp -o Dir::Cache=/tmp -o Dir::State::Lists=/tmp remove ncdu tig
language: pt
rows: 24
cols: 80
turns:
  - output:
      - [116,"\rLendo listas de pacotes... 0%\r\rLendo listas de pacotes... 0%\r"]
      - [11,"\rLendo listas de pacotes... 11%\r"]
      - [40,"\rLendo listas de pacotes... Pronto\r"]
      - [5,"\r\n"]
      - [24,"\rConstruindo árvore de dependências... 0%\r\rConstruindo árvore de dependências... 0%\r\rConstruindo árvore de dependências... 50%\r\rConstruindo árvore de dependências... 50%\r\rConstruindo árvore de dependências... Pronto\r\r\n\rLendo informação de estado... 0%            \r\rLendo informação de estado... 0%\r\rLendo informação de estado... Pronto\r\r\n"]
      - [55,"O seguinte pacote foi instalado automaticamente e já não é necessário:\r\n  libpcre2-posix3\r\nUtilize 'apt autoremove' para o remover.\r\nOs pacotes a seguir serão REMOVIDOS:\r\n  ncdu tig\r\n0 pacotes atualizados, 0 pacotes novos instalados, 2 a serem removidos e 0 não atualizados.\r\nDepois desta operação, 1.330 kB de espaço em disco serão liberados.\r\nVocê quer continuar? [S/n] "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
