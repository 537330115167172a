import type { Language } from './language.js'

export const GERMAN: Language = {
  yes: 'ja',
  no: 'nein',
  yesKey: 'j',
  noKey: 'n',
  ok: 'ok',
  cancel: 'abbrechen|abbruch',
  leave: 'zurück|beenden|schließen|hilfe',
  done: 'fertig|weiter|fortfahren',
  password: '~passwort|~kennwort|passphrase',
  again: 'wiederholen|erneut|bestätigen',
  default: 'standard|vorgabe|voreinstellung',
  turning:
    'deaktivier~|abschalt~|überspring~|nicht|kein~|ohne|stattdessen|anstatt|statt|abbrechen|ablehn~|verweiger~|außer|verbieten|blockieren|ausblenden|ignorieren',
  destroying: '~lösch~|entfern~|überschr[ei]~|ersetz~|verw[eo]rf~|verlor~|verlier~|deinstallieren|widerrufen',
  losing: 'verlust|erzwing~|zurücksetz~|formatier~|unwiderruflich',
  keeping: '~behalten',
  and: 'und',
  its: 'sein~|ihr~|dessen|deren|darauf',
  also: 'auch|ebenfalls|außerdem',
  separated: '~getrennt|trenn~',
  comma: 'komma~',
  space: 'leerzeichen',
  naming: 'name|titel|beschreibung|kommentar|neue~',
  choose: 'auswahl|~wähl~|nummer~',
  filler: 'bitte|ihre|eingabe|geben|sie|ein|eine|oder',
}
