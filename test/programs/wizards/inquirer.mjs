import { checkbox, confirm, input, password, select } from '@inquirer/prompts'
import { features, regions, save } from './menus.mjs'

save({
  name: await input({ message: 'Project name', default: 'my-app' }),
  region: await select({ message: 'Region', choices: regions }),
  features: await checkbox({
    message: 'Features',
    choices: features.map((value) => ({ value, checked: value === 'logging' })),
  }),
  wipe: await confirm({ message: 'Delete the old database?' }),
  owner: await input({ message: 'Owner' }),
  password: await password({ message: 'Admin password', mask: true }),
})
