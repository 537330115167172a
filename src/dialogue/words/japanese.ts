import type { Language } from './language.js'

export const JAPANESE: Language = {
  yes: 'はい',
  no: 'いいえ',
  yesKey: 'はい',
  noKey: 'いいえ',
  ok: '了解|決定',
  cancel: 'キャンセル|取消|取り消し',
  leave: '戻る|終了|閉じる|ヘルプ',
  done: '完了|続行|次へ',
  password: 'パスワード|パスフレーズ|暗証番号',
  again: '再入力|もう一度|確認',
  default: 'デフォルト|既定',
  turning: '無効|スキップ|しない|せず|なしで|代わりに',
  destroying: '削除|上書き|置換|置き換え|消去|破棄',
  separated: '区切',
  comma: 'カンマ|コンマ',
  space: 'スペース|空白',
  choose: '選択|選んで|番号',
  filler: 'あなたの|入力|してください|を|は',
}
