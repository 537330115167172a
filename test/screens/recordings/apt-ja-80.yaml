expected:
  kind: confirm
  text: 続行しますか?
  default: Yes
command: apt-get -o Debug::NoLocking=1 -o Dir::Etc::SourceParts=/tmp -o Dir::Cache=/tmp -o Dir::State::Lists=/tmp remove ncdu tig
language: ja
rows: 24
cols: 80
turns:
  - output:
      - [99,"\rパッケージリストを読み込んでいます... 0%\r"]
      - [12,"\rパッケージリストを読み込んでいます... 0%\r"]
      - [12,"\rパッケージリストを読み込んでいます... 11%\r"]
      - [44,"\rパッケージリストを読み込んでいます... 完了\r"]
      - [27,"\r\n"]
      - [29,"\r依存関係ツリーを作成しています... 0%          \r\r依存関係ツリーを作成しています... 0%\r\r依存関係ツリーを作成しています... 50%\r\r依存関係ツリーを作成しています... 50%\r\r依存関係ツリーを作成しています... 完了\r\r\n\r状態情報を読み取っています... 0%          \r\r状態情報を読み取っています... 0%\r\r状態情報を読み取っています... 完了\r\r\n"]
      - [31,"以下のパッケージが自動でインストールされましたが、もう必要とされていません:\r\n  libpcre2-posix3\r\nこれを削除するには 'apt autoremove' を利用してください。\r\n"]
      - [5,"以下のパッケージは「削除」されます:\r\n  ncdu tig\r\nアップグレード: 0 個、新規インストール: 0 個、削除: 2 個、保留: 0 個。\r\nこの操作後に 1,330 kB のディスク容量が解放されます。\r\n続行しますか? [Y/n] "]
    state: {"lineMode":true,"echo":true,"wait":"strong"}
