import { confirm, intro, multiselect, password, select, text } from '@clack/prompts'
import { features, regions, save } from './menus.mjs'

const options = (values) => values.map((value) => ({ value, hint: value === 'cdn' ? 'costs extra' : undefined }))

intro('New service')
save({
  name: await text({ message: 'Project name', initialValue: 'my-app' }),
  region: await select({ message: 'Region', options: options(regions), maxItems: 7 }),
  features: await multiselect({
    message: 'Features',
    options: options(features),
    initialValues: ['logging'],
    required: false,
  }),
  wipe: await confirm({ message: 'Delete the old database?' }),
  owner: await text({ message: 'Owner', placeholder: 'who to call' }),
  password: await password({ message: 'Admin password' }),
})
