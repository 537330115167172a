/** `verbose` gives each error its piece of the schema, whose `title` says what was expected. */
export const ajvOptions = {
  allErrors: true,
  verbose: true,
  messages: false,
  allowUnionTypes: true,
  strictTypes: false,
  inlineRefs: false,
  validateSchema: false,
} as const
