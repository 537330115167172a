const config = (modelUrl, { command, args }) => `model = "scripted"
model_provider = "local"
check_for_update_on_startup = false

[analytics]
enabled = false

[features]
plugins = false

[model_providers.local]
name = "local"
base_url = "${modelUrl}/v1"
wire_api = "responses"

[mcp_servers.expect]
command = ${JSON.stringify(command)}
args = ${JSON.stringify(args)}
required = true
startup_timeout_sec = 120
default_tools_approval_mode = "approve"
`

/** Codex, which speaks OpenAI's Responses API. */
export const codex = {
  launch: (modelUrl, server) => ({
    files: { '.codex/config.toml': config(modelUrl, server) },
    args: () => ['exec', '--skip-git-repo-check', 'Do the task.'],
  }),
  skillFolder: '.agents/skills',

  reply({ tools = [] }, id, call) {
    const { name: namespace } = tools.find((tool) => tool.type === 'namespace' && tool.name.includes('expect')) ?? {}
    const item = call
      ? {
          type: 'function_call',
          call_id: `call_${id}`,
          namespace,
          name: call.tool,
          arguments: JSON.stringify(call.input),
        }
      : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done.' }] }
    return [
      { type: 'response.created', response: { id: `resp_${id}` } },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id: `resp_${id}` } },
    ]
  },

  resultsIn: (request) => request.input.flatMap((item) => (item.type === 'function_call_output' ? [item.output] : [])),
}
