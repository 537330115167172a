const settings = (server) => ({
  mcpServers: { expect: { ...server, trust: true } },
  general: { enableAutoUpdate: false },
  privacy: { usageStatisticsEnabled: false },
  security: { auth: { selectedType: 'gemini-api-key' } },
})

/** Gemini CLI, which speaks Google's generateContent API. */
export const gemini = {
  launch: (modelUrl, server) => ({
    env: { GOOGLE_GEMINI_BASE_URL: modelUrl, GEMINI_API_KEY: 'none', GEMINI_CLI_TRUST_WORKSPACE: 'true' },
    files: { '.gemini/settings.json': JSON.stringify(settings(server)) },
    args: () => ['--model', 'gemini-2.5-flash', '--yolo', '--prompt', 'Do the task.'],
  }),
  skillFolder: '.agents/skills',

  reply({ tools }, _id, call) {
    const declared = call && tools[0].functionDeclarations.find(({ name }) => name.endsWith(call.tool))
    const parts = [call ? { functionCall: { name: declared.name, args: call.input } } : { text: 'Done.' }]
    const usageMetadata = { promptTokenCount: 1, totalTokenCount: 1 }
    return [{ candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }], usageMetadata }]
  },

  resultsIn: (request) =>
    request.contents
      .flatMap((content) => content.parts)
      .flatMap(({ functionResponse }) => (functionResponse ? [Object.values(functionResponse.response)[0]] : [])),
}
