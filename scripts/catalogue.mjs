// Writes docs/catalogue.md. With --measure, after the recipe tests have passed, it names the versions installed here.
import { readFileSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { PAGE, readRecipes, renderPage, versionsIn } from './catalogue/page.mjs'
import { measurePrograms } from './catalogue/programs.mjs'

const { measure } = parseArgs({ options: { measure: { type: 'boolean' } } }).values
const versions = measure ? new Map(measurePrograms()) : versionsIn(readFileSync(PAGE, 'utf8'))
writeFileSync(PAGE, renderPage(readRecipes(), versions))
