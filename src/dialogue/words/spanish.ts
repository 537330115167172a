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
  turning: 'desactiv~|deshabilit~|omitir|saltar|nunca|sin|en lugar|en vez',
  destroying: 'borr[ae]~|elimin~|sobre?e?scrib~|reemplaz~|sustitu~|descart~',
  separated: 'separ~',
  comma: 'comas?',
  space: 'espacios?',
  choose: 'elección|elija|elegir|selecci~|opción|número~',
  filler: 'por|favor|su|introduzca|una?|o',
}
