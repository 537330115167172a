expected:
  kind: confirm
  text: Souhaitez-vous continuer ?
  default: Yes
command: apt-get -o Debug::NoLocking=1 -o Dir::Etc::SourceParts=/tmp -o Dir::Cache=/tmp -o Dir::State::Lists=/tmp remove ncdu tig
language: fr
rows: 24
cols: 120
turns:
  - output:
      - [120,"\rLecture des listes de paquets… 0%\r\rLecture des listes de paquets… 0%\r\rLecture des listes de paquets… 11%\r"]
      - [21,"\rLecture des listes de paquets... Fait\r\r\n"]
      - [23,"\rConstruction de l'arbre des dépendances… 0%\r\rConstruction de l'arbre des dépendances… 0%\r\rConstruction de l'arbre des dépendances… 50%\r\rConstruction de l'arbre des dépendances… 50%\r\rConstruction de l'arbre des dépendances... Fait\r\r\n\rLecture des informations d'état… 0%          \r\rLecture des informations d'état… 0%\r"]
      - [13,"\rLecture des informations d'état... Fait\r\r\n"]
      - [37,"Le paquet suivant a été installé automatiquement et n'est plus nécessaire :\r\n  libpcre2-posix3\r\n"]
      - [14,"Veuillez utiliser « apt autoremove » pour le supprimer.\r\nLes paquets suivants seront ENLEVÉS :\r\n  ncdu tig\r\n0 mis à jour, 0 nouvellement installés, 2 à enlever et 0 non mis à jour.\r\nAprès cette opération, 1 330 ko d'espace disque seront libérés.\r\nSouhaitez-vous continuer ? [O/n] "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
