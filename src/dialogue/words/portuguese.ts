import type { Language } from './language.js'

export const PORTUGUESE: Language = {
  yes: 'sim',
  no: 'não|nao',
  yesKey: 's',
  noKey: 'n',
  ok: 'ok|aceitar',
  cancel: 'cancelar',
  leave: 'voltar|sair|fechar|ajuda',
  done: 'concluído|concluir|continuar|próximo',
  password: 'senha|palavra-passe|frase secreta',
  again: 'repit~|redigite|confirm~',
  default: 'padrão|predefini~',
  turning: 'desativ~|desabilit~|pular|ignorar|não|nunca|sem|em vez|ao invés',
  destroying: 'apag~|excluir|exclu[aí]~|remov~|sobrescrev~|substitu~|descart~',
  separated: 'separ~',
  comma: 'vírgulas?',
  space: 'espaços?',
  choose: 'escolh~|seleç~|selecion~|opção|número~',
  filler: 'por|favor|sua|digite|uma?|ou',
}
