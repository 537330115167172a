// Usage: node wizard.mjs LIBRARY [FIRST QUESTION]
const regions = ['us-east', 'eu-west-2', 'eu-west', 'ap-south']
const features = ['auth', 'logging', 'database', 'cdn']
const wipe = 'Delete the old database?'

const WIZARDS = {
  async inquirer() {
    const { input, select, checkbox, confirm, password, rawlist, expand } = await import('@inquirer/prompts')
    const choices = [
      { key: 'y', name: 'Overwrite', value: 'one' },
      { key: 'a', name: 'Overwrite all', value: 'all' },
      { key: 'x', name: 'Abort', value: 'none' },
    ]
    return [
      () => input({ message: 'Project name', default: 'my-app' }),
      () => select({ message: 'Region', choices: regions }),
      () =>
        checkbox({ message: 'Features', choices: features.map((value) => ({ value, checked: value === 'logging' })) }),
      () => confirm({ message: wipe }),
      () => password({ message: 'Admin password', mask: true }),
      () => rawlist({ message: 'Licence', choices: ['MIT', 'Apache-2.0', 'None'] }),
      () => expand({ message: 'Conflict on index.js', choices }),
    ]
  },
  async clack() {
    const { intro, text, select, multiselect, confirm, password, spinner } = await import('@clack/prompts')
    const options = (values) => values.map((value) => ({ value }))
    intro('Neuer Dienst')
    return [
      () => text({ message: 'Wie heißt das Projekt?', placeholder: 'mein-projekt' }),
      () => select({ message: 'Region', options: options(regions), initialValue: 'eu-west' }),
      () => multiselect({ message: 'Funktionen', options: options(features), initialValues: ['logging'] }),
      () => confirm({ message: 'Alte Datenbank löschen?', active: 'Ja', inactive: 'Nein', initialValue: false }),
      () => password({ message: 'Passwort' }),
      () => spinner().start('Pakete werden installiert'),
    ]
  },
  async prompts() {
    const { default: prompts } = await import('prompts')
    const choices = (values) => values.map((value) => ({ title: value, value, selected: value === 'logging' }))
    return [
      { type: 'text', message: '项目名称', initial: 'my-app' },
      { type: 'select', message: '请选择区域', choices: choices(['华北', '华东', '华南']) },
      { type: 'multiselect', message: 'Features', choices: choices(features) },
      { type: 'toggle', message: 'Use TypeScript?', active: 'Yes', inactive: 'No', initial: true },
      { type: 'autocomplete', message: 'Region', choices: choices(regions) },
    ].map((question) => () => prompts({ name: 'answer', ...question }))
  },
  async enquirer() {
    const { default: enquirer } = await import('enquirer')
    const fields = [
      { name: 'host', message: 'Host', initial: 'localhost' },
      { name: 'port', message: 'Port', initial: '5432' },
    ]
    return [
      { type: 'input', message: 'Nombre del proyecto', initial: 'mi-app' },
      { type: 'select', message: 'Región', choices: [...regions] },
      { type: 'multiselect', message: 'Funciones', choices: [...features], initial: ['logging'] },
      { type: 'confirm', message: '¿Borrar la base de datos?' },
      { type: 'form', message: 'Servidor', choices: fields },
    ].map((question) => () => enquirer.prompt({ name: 'answer', ...question }))
  },
}

const [library, first = 0] = process.argv.slice(2)
for (const ask of (await WIZARDS[library]()).slice(Number(first))) await ask()
setTimeout(() => {}, 99_000)
