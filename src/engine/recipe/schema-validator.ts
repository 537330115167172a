import { Ajv } from 'ajv'
import schema from '../../../schema/recipe.schema.json' with { type: 'json' }
import { ajvOptions } from './ajv-options.js'

/** The build replaces this file with ajv's standalone code, so that no run pays for the compilation. */
export const validate = new Ajv(ajvOptions).compile(schema)
