/** Recordings whose question is not read yet, or is read falsely. `npm run screens -- faults` prints these lines. */
export const KNOWN_FAULTS = {
  'apt-de-80': 'false', // wrong kind
  'apt-es-40': 'false', // wrong kind
  'apt-fr-120': 'false', // wrong kind
  'apt-pt-80': 'false', // wrong kind
  'apt-ru-80': 'false', // wrong kind
  'clack-confirm': 'false', // wrong kind
  'clack-password': 'false', // wrong kind
  'cp-es': 'false', // wrong kind
  'debconf-boolean-ru': 'false', // wrong kind
  'debconf-line-boolean-de': 'false', // wrong kind
  'debconf-line-select-pt': 'false', // wrong kind
  'debconf-line-select': 'false', // wrong kind
  'debconf-select-fr': 'false', // wrong text
  'dialog-buildlist': 'false', // wrong kind
  'dialog-calendar': 'false', // wrong kind
  'dialog-form': 'false', // wrong kind
  'dialog-fselect': 'false', // wrong text
  'dialog-mixedform': 'false', // wrong kind
  'dialog-rangebox': 'false', // wrong kind
  'dialog-timebox': 'false', // wrong kind
  'dialog-treeview': 'false', // wrong checked
  'dialog-yesno-de': 'false', // wrong kind
  'dialog-yesno-ja': 'false', // wrong kind
  'enquirer-form': 'false', // wrong kind
  'fzf-multi': 'unread', // no question
  'git-add-menu': 'false', // wrong kind
  'git-clean-es': 'false', // wrong kind
  'gpg-delete-fr': 'false', // wrong kind
  'gpg-kind-de-80': 'false', // wrong kind
  'gpg-kind-ja-120': 'false', // wrong kind
  'gpg-kind-ru-40': 'false', // wrong kind
  'kconfig-choice': 'unread', // no focus
  'mc-make-folder': 'unread', // no question
  menuconfig: 'false', // wrong kind
  'nano-save': 'false', // wrong kind
  'newt-form': 'false', // wrong kind
  'none-git-log-pager': 'false', // nothing is asked
  'none-jmacs': 'false', // nothing is asked
  'none-joe-colon': 'false', // nothing is asked
  'none-less-end': 'false', // nothing is asked
  'none-mg-colon': 'false', // nothing is asked
  'none-mg-numbered': 'false', // nothing is asked
  'none-more-ru': 'false', // nothing is asked
  'none-more': 'false', // nothing is asked
  'none-nano-bare': 'false', // nothing is asked
  'none-nano-colon': 'false', // nothing is asked
  'none-nano-commit-de': 'false', // nothing is asked
  'none-nano-ja': 'false', // nothing is asked
  'none-nano-list': 'false', // nothing is asked
  'none-nano-password': 'false', // nothing is asked
  'none-ncdu-dark': 'false', // nothing is asked
  'none-ncdu': 'false', // nothing is asked
  'none-tea-pager': 'false', // nothing is asked
  'none-tig-diff': 'false', // nothing is asked
  'none-tig-status': 'false', // nothing is asked
  'none-tig': 'false', // nothing is asked
  'none-tmux-copy-mode': 'false', // nothing is asked
  'none-tmux-panes': 'false', // nothing is asked
  'none-top-zh-40': 'false', // nothing is asked
  'none-vim-confirm-line': 'false', // nothing is asked
  'none-vim-insert-colon': 'false', // nothing is asked
  'none-vim-numbered': 'false', // nothing is asked
  'none-vim-tiny-insert': 'false', // nothing is asked
  'parted-label': 'false', // wrong kind
  'sphinx-author': 'false', // wrong text
  'sphinx-language': 'false', // wrong text
  'sphinx-name': 'false', // wrong text
  'sphinx-separate': 'false', // wrong kind
  'symfony-choice': 'unread', // no question
  'tea-list': 'unread', // no question
  'textual-buttons': 'unread', // no question
  'textual-form': 'unread', // no question
  'textual-input': 'unread', // no question
  'textual-options': 'unread', // no question
  'textual-prefilled': 'unread', // no question
  'textual-radio': 'unread', // no question
  'textual-selection': 'unread', // no question
  'tmux-split': 'unread', // no question
  'urwid-edit': 'unread', // no question
  'urwid-form': 'false', // wrong kind
  'urwid-menu': 'unread', // no options
  'whiptail-password': 'false', // wrong kind
  'whiptail-yesno-zh': 'false', // wrong kind
}
