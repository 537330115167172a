import type { Language } from './language.js'

export const FRENCH: Language = {
  yes: 'oui',
  no: 'non',
  yesKey: 'o',
  noKey: 'n',
  ok: 'ok|valider|accepter',
  cancel: 'annuler',
  leave: 'retour|précédent|quitter|fermer|aide',
  done: 'terminé|terminer|continuer|suivant',
  password: 'mot de passe|phrase secrète|phrase de passe',
  again: 'confirm~|répét~|retape~',
  default: 'défaut',
  turning: 'désactiv~|ignorer|sauter|pas|jamais|sans|plutôt|au lieu',
  destroying: 'supprim~|effac~|écras~|remplac~|retirer|enlev~|abandonn~|détrui~',
  separated: 'sépar~',
  comma: 'virgules?',
  space: 'espaces?',
  choose: 'choix|choisi~|sélection~|numéro~',
  filler: 'veuillez|votre|quel|est|entrez|une?|ou',
}
