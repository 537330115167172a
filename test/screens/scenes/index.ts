import { BOXES } from './boxes.js'
import { COMMANDS } from './commands.js'
import { LIBRARIES } from './libraries.js'
import { NO_QUESTION } from './no-question.js'

export const SCENES = [...COMMANDS, ...LIBRARIES, ...BOXES, ...NO_QUESTION]
