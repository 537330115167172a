import type { Language } from './language.js'

export const CHINESE: Language = {
  yes: '是|是的',
  no: '否|不|不是',
  yesKey: '是',
  noKey: '否',
  ok: '确定|確定|确认|確認|好',
  cancel: '取消',
  leave: '返回|后退|退出|关闭|帮助',
  done: '完成|继续|下一步',
  password: '密码|密碼|口令',
  again: '再次|重复|确认',
  default: '默认|預設|缺省',
  turning: '禁用|停用|跳过|跳過|不|而非',
  destroying: '删除|刪除|移除|覆盖|覆蓋|覆写|替换|取代|擦除|清除|丢弃',
  separated: '分隔|分开|隔开|分開',
  comma: '逗号|逗號',
  space: '空格',
  choose: '选择|選擇|选项|编号',
  filler: '请|請|输入|輸入|您的|你的|是',
}
