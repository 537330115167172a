import { quoteForPowerShell } from '../../terminal/shell-quote.js'
import { MARKER_CODE } from '../../terminal/text/sequences.js'
import { RESET_MODES, type ShellProtocol } from './protocol.js'
import { powershellArgv } from './shell.js'

/*
 * PowerShell's own loop survives Ctrl+C. Before each command it calls `prompt`, where ours notes the last status (an
 * alias, so that it wins over any function of that name), and then PSConsoleHostReadLine, whose result it runs.
 */
function setupOf(token: string): string {
  return `
Remove-Module PSReadLine -ErrorAction Ignore
$global:__dx = @{ Code = 0; Event = ''; Error = $null; Console = -not [Console]::IsInputRedirected }
function global:__dx_mark($event) { [Console]::Out.Write("$([char]27)]${MARKER_CODE};${token};$event$([char]7)") }
function global:__dx_error { if ($global:Error.Count) { $global:Error[0] } }
function global:__dx_prompt {
  $ok = $global:?
  $native = Get-Variable LASTEXITCODE -ValueOnly -ErrorAction Ignore
  $last = Get-History -Count 1
  $__dx.Code = if ($last -and $last.ExecutionStatus -eq 'Stopped') { 130 }
    elseif ($ok) { 0 }
    elseif ($native -and [object]::ReferenceEquals((__dx_error), $__dx.Error)) { $native }
    else { 1 }
  '${RESET_MODES}'
}
Set-Alias prompt __dx_prompt -Scope Global
function global:__dx_read {
  if (-not $__dx.Console) {
    __dx_mark $__dx.Code
    do { $line = [Console]::In.ReadLine() } while ($line -eq '')
    return $line
  }
  [Console]::TreatControlCAsInput = $true
  while ([Console]::KeyAvailable -and $__dx.Event -eq 'begin') { $null = [Console]::ReadKey($true) }
  __dx_mark $__dx.Code
  $line = [Text.StringBuilder]::new()
  while (($key = [Console]::ReadKey($true)).Key -ne 'Enter') { $null = $line.Append($key.KeyChar) }
  [Console]::TreatControlCAsInput = $false
  $line.ToString()
}
function global:PSConsoleHostReadLine {
  $line = __dx_read
  if ($null -eq $line) { return 'exit' }
  $at = $line.IndexOf('${token}', [StringComparison]::Ordinal)
  $__dx.Event = if ($at -lt 0) { 'typed' } else { 'begin' }
  if ($at -ge 0) {
    $line = [Text.Encoding]::UTF8.GetString([Convert]::FromBase64String($line.Substring($at + ${token.length})))
  }
  $tokens = $errors = $null
  $null = [Management.Automation.Language.Parser]::ParseInput($line, [ref]$tokens, [ref]$errors)
  $__dx.Error = __dx_error
  __dx_mark $__dx.Event
  if ($errors) { "Invoke-Expression '$([Management.Automation.Language.CodeGeneration]::EscapeSingleQuotedStringContent($line))'" }
  elseif ($tokens.Where({ $_.Kind -notin 'Comment', 'NewLine', 'EndOfInput' }, 'First').Count) { $line }
  else { '$null' }
}`
}

export const powershellProtocol: ShellProtocol = {
  argv: (shell, token, options) => [
    ...powershellArgv(shell, options),
    '-NoExit',
    '-Command',
    (options.preamble ?? '') + setupOf(token),
  ],

  encode(command, workdir) {
    const move =
      workdir === undefined ? '' : `Set-Location -ErrorAction Stop -LiteralPath ${quoteForPowerShell(workdir)}; `
    return Buffer.from(move + command).toString('base64')
  },
}
