import prompts from 'prompts'
import { features, regions, save } from './menus.mjs'

const choices = (values) => values.map((value) => ({ title: value, value, selected: value === 'logging' }))

save(
  await prompts([
    { name: 'name', type: 'text', message: 'Project name', initial: 'my-app' },
    { name: 'region', type: 'select', message: 'Region', choices: choices(regions) },
    { name: 'features', type: 'multiselect', message: 'Features', choices: choices(features) },
    { name: 'wipe', type: 'confirm', message: 'Delete the old database?', initial: true },
    { name: 'owner', type: 'text', message: 'Owner' },
    { name: 'password', type: 'password', message: 'Admin password' },
  ]),
)
