require 'tty-prompt'

regions, features = ENV.values_at('WIZARD_REGIONS', 'WIZARD_FEATURES').map(&:split)
prompt = TTY::Prompt.new
answers = [
  prompt.ask('Project name', default: 'my-app'),
  prompt.select('Region', regions),
  prompt.multi_select('Features', features, default: features.index('logging') + 1).sort.join(','),
  prompt.yes?('Delete the old database?') ? 'yes' : 'no',
  prompt.ask('Owner'),
  prompt.mask('Admin password')
]
File.write('answers.txt', answers.join("\n"))
