import { type Dialogue, MARKER_CODE } from './dialogue.js'
import { powershellArgv } from './shell.js'

/*
 * PowerShell's own loop survives Ctrl+C, and asks the function PSConsoleHostReadLine for each line to run. Ours
 * reports the last status, reads a command from the terminal, and returns a line that runs it in the global scope.
 */
function setupOf(token: string): string {
  return `
Remove-Module PSReadLine -ErrorAction Ignore
$global:__dx = @{ Code = 0; Event = '' }
function global:__dx_mark($event) { [Console]::Out.Write("$([char]27)]${MARKER_CODE};${token};$event$([char]7)") }
function global:__dx_hush { function global:prompt { "$([char]27)[m" } }
function global:__dx_read {
  if ([Console]::IsInputRedirected) { return [Console]::In.ReadLine() }
  $line = [Text.StringBuilder]::new()
  while (($key = [Console]::ReadKey($true)).Key -ne 'Enter') { $null = $line.Append($key.KeyChar) }
  $line.ToString()
}
function global:PSConsoleHostReadLine {
  __dx_mark $__dx.Code
  $line = __dx_read
  $__dx.Code = 130
  $at = $line.IndexOf('${token}')
  $__dx.Event = if ($at -lt 0) { 'typed' } else { 'begin' }
  if ($at -ge 0) { $line = [Text.Encoding]::UTF8.GetString([Convert]::FromBase64String($line.Substring($at + ${token.length}))) }
  $__dx.Line = $line
  '. $__dx.Run'
}
$__dx.Run = {
  try {
    __dx_mark $__dx.Event
    $null = [scriptblock]::Create($__dx.Line)
    $__dx.Ok = $true
    $__dx.Native = $global:LASTEXITCODE
    $global:LASTEXITCODE = 0
    . ([scriptblock]::Create($__dx.Line + "\`n\`n" + '$__dx.Ok = $?')) | Out-Default
    $__dx.Code = if ($__dx.Ok) { 0 } elseif ($LASTEXITCODE) { $LASTEXITCODE } else { 1 }
  } catch {
    $__dx.Code = 1
    $_ | Out-Default
  } finally { __dx_hush }
}
__dx_hush`
}

export const powershellDialogue: Dialogue = {
  argv: (shell, token, options) => [...powershellArgv(shell, options), '-NoExit', '-Command', setupOf(token)],

  encode(command, workdir) {
    const move = workdir === undefined ? '' : `Set-Location -ErrorAction Stop -LiteralPath ${quote(workdir)}; `
    return Buffer.from(move + command).toString('base64')
  },
}

// PowerShell also takes typographic quotes for quotes.
const quote = (text: string) => `'${text.replace(/['\u2018-\u201b]/g, '$&$&')}'`
