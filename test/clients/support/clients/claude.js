/** Claude Code, which speaks Anthropic's Messages API. */
export const claude = {
  launch: (modelUrl, server) => ({
    env: {
      ANTHROPIC_BASE_URL: modelUrl,
      ANTHROPIC_API_KEY: 'none',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      // By default the first turn goes ahead without a server that is slow to start, as on a loaded machine.
      CLAUDE_CODE_MCP_STARTUP_WAIT_MS: '120000',
      MCP_TIMEOUT: '120000',
    },
    files: { 'servers.json': JSON.stringify({ mcpServers: server ? { expect: server } : {} }) },
    args: (home) => [
      ...[
        '--print',
        'Do the task.',
        '--permission-mode',
        'default',
        '--allowedTools',
        server ? 'mcp__expect' : 'Bash(dsh-expect:*)',
      ],
      ...['--strict-mcp-config', '--mcp-config', `${home}/servers.json`],
    ],
  }),
  skillFolder: '.claude/skills',

  reply({ model }, id, call, prefix = 'mcp__expect__') {
    const [content_block, delta] = call
      ? [
          { type: 'tool_use', id: `toolu_${id}`, name: call.ownTool ?? prefix + call.tool, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(call.input) },
        ]
      : [
          { type: 'text', text: '' },
          { type: 'text_delta', text: 'Done.' },
        ]
    const usage = { input_tokens: 1, output_tokens: 1 }
    const message = { type: 'message', id: `msg_${id}`, role: 'assistant', model, content: [], usage }
    return [
      { type: 'message_start', message },
      { type: 'content_block_start', index: 0, content_block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage },
      { type: 'message_stop' },
    ]
  },

  resultsIn: (request) =>
    request.messages
      .flatMap((message) => message.content)
      .flatMap((block) => (block.tool_use_id ? [block.content] : [])),
}
