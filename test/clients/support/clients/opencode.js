import { claude } from './claude.js'

const config = (modelUrl, { command, args }) => ({
  model: 'anthropic/scripted',
  provider: {
    anthropic: {
      options: { baseURL: `${modelUrl}/v1`, apiKey: 'none' },
      models: { scripted: { limit: { context: 1_000_000, output: 8000 } } },
    },
  },
  mcp: { expect: { type: 'local', command: [command, ...args], timeout: 120_000 } },
  autoupdate: false,
})

/** opencode, here with Anthropic's Messages API. */
export const opencode = {
  launch: (modelUrl, server) => ({
    env: {
      OPENCODE_CONFIG_CONTENT: JSON.stringify(config(modelUrl, server)),
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      npm_config_offline: 'true',
    },
    files: {},
    args: () => ['run', 'Do the task.'],
  }),
  skillFolder: '.agents/skills',
  reply: (asked, id, call) => claude.reply(asked, id, call, 'expect_'),
  resultsIn: claude.resultsIn,
}
