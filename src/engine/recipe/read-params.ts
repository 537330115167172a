import type { Node } from './document.js'
import { compact, readEntries, readField, readFlag, readNote, readText, readTexts } from './fields.js'
import { toParamValue } from './param-value.js'
import { atPlace, refuse } from './recipe-error.js'
import type { RegexBudget } from './regex-budget.js'
import { BUILT_IN_NAMES } from './scope.js'
import type { Param, ParamType, Value } from './types.js'

export function readParam(node: Node, name: string, regexBudget: RegexBudget): Param {
  const place = node.keyPlace ?? node.place
  if (BUILT_IN_NAMES.includes(name)) refuse(place, `The name "${name}" is built in, so no parameter can have it.`)
  const preset = node.fields?.get('default')
  const impliedType = preset?.items ? 'list' : preset?.fields ? 'map' : 'string'
  const param = compact<Param>({
    type: (readField(node, 'type', readText) as ParamType | undefined) ?? impliedType,
    description: readField(node, 'description', readNote),
    required: readField(node, 'required', readFlag) ?? !preset,
    choices: readField(node, 'choices', readTexts),
    pattern: readField(node, 'pattern', readText),
    secret: readField(node, 'secret', readFlag) ?? false,
    place,
  })
  readField(node, 'pattern', (pattern) => atPlace(pattern.place, () => regexBudget.admit(readText(pattern))))
  if (preset) param.default = atPlace(preset.place, () => toParamValue(name, param, readValue(preset), param.secret))
  return param
}

function readValue(node: Node): Value {
  if (node.items) return node.items.map(readValue)
  return node.fields ? readEntries(node, readValue) : readText(node)
}
