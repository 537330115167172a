import type { Language } from './language.js'

export const SPANISH: Language = {
  yes: 'sí|si',
  no: 'no',
  yesKey: 's',
  noKey: 'n',
  ok: 'aceptar|vale',
  cancel: 'cancelar',
  leave: 'atrás|volver|salir|cerrar|ayuda',
  done: 'hecho|terminar|continuar|siguiente',
  password: 'contraseña',
  again: 'repit~|repetir|confirm~',
  default: 'predeterminad~|por defecto|por omisión',
  turning:
    'desactiv~|deshabilit~|omitir|saltar|nunca|sin|en lugar|en vez|cancelar|rechaz~|excepto|prohibir|denegar|bloquear|ocultar',
  destroying: 'borr[ae]~|elimin~|sobre?e?scrib~|reemplaz~|sustitu~|descart~|perd[ei]~|desinstalar|revocar',
  losing: 'pérdida|forzar|recrear|restablec~|formatear|irreversible',
  keeping: 'mantener|conservar',
  and: 'y',
  its: 'sus?',
  also: 'también|además',
  separated: 'separ~',
  comma: 'comas?',
  space: 'espacios?',
  naming: 'nombre|título|descripción|comentario|nuev[oa]',
  choose: 'elección|elija|elegir|selecci~|opción|número~',
  filler: 'por|favor|su|introduzca|una?|o',
}
