import enquirer from 'enquirer'
import { features, regions, save } from './menus.mjs'

save(
  await enquirer.prompt([
    { name: 'name', type: 'input', message: 'Project name', initial: 'my-app' },
    { name: 'region', type: 'select', message: 'Region', choices: [...regions], limit: 7 },
    { name: 'features', type: 'multiselect', message: 'Features', choices: [...features], initial: ['logging'] },
    { name: 'wipe', type: 'confirm', message: 'Delete the old database?', initial: true },
    { name: 'owner', type: 'input', message: 'Owner' },
    { name: 'password', type: 'password', message: 'Admin password' },
  ]),
)
