# PowerShell completion for lifeline

Register-ArgumentCompleter -Native -CommandName lifeline, lifeline.exe -ScriptBlock {
    param([string] $current, [System.Management.Automation.Language.CommandAst] $command, [int] $cursor)

    [string[]] $words = $command.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object {
        if ($_ -is [System.Management.Automation.Language.StringConstantExpressionAst]) { $_.Value } else { $_.Extent.Text }
    }
    [string[]] $question = @($words | Select-Object -Skip 1) + $(if ($current) { $current } else { '""' })
    [string[]] $answer = & $words[0] __complete @question 2>$null

    $answer | Select-Object -Skip 1 | ForEach-Object { [System.Management.Automation.CompletionResult]::new($_) }
    if ($answer[0] -eq 'files') {
        [string] $flag = [regex]::Match($current, '^--[^=]+=').Value
        [System.Management.Automation.CompletionCompleters]::CompleteFilename($current.Substring($flag.Length)) | ForEach-Object {
            [System.Management.Automation.CompletionResult]::new($flag + $_.CompletionText, $_.ListItemText, $_.ResultType, $_.ToolTip)
        }
    }
}
