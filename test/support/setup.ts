// Prompt libraries draw differently without colour, so the programs under test must not inherit this from the caller.
delete process.env.NO_COLOR
