# Stand-ins for what only Windows has, with the parameters of Microsoft's reference. Each notes its call.

function Write-Call([string] $Text) { Add-Content -LiteralPath $env:CALLS -Value $Text }

function Find-NetRoute {
    param([Parameter(Mandatory)] [ipaddress] $RemoteIPAddress)
    [pscustomobject] @{ IPAddress = '192.0.2.5' }
    [pscustomobject] @{ NextHop = '192.0.2.1' }
}

function netsh {
    if ("$args" -ne 'interface portproxy show v4tov4') { return Write-Call "netsh $($args -join '|')" }
    '', 'Listen on ipv4:             Connect to ipv4:', '', 'Address         Port        Address         Port'
    '--------------- ----------  --------------- ----------', $env:FORWARDING
}

function New-NetFirewallRule {
    param(
        [Parameter(Mandatory)] [string] $DisplayName,
        [ValidateSet('Inbound', 'Outbound')] [string] $Direction,
        [Alias('Profile')] [ValidateSet('Any', 'Domain', 'Private', 'Public')] [string] $NetworkProfile,
        [string] $Protocol,
        [uint16[]] $LocalPort)
    Write-Call "firewall $NetworkProfile $Protocol $($LocalPort -join '|')"
}

function New-NetFirewallHyperVRule {
    param(
        [string] $Name,
        [Parameter(Mandatory)] [string] $DisplayName,
        [ValidateSet('Inbound', 'Outbound')] [string] $Direction,
        [guid] $VMCreatorId,
        [string] $Protocol,
        [uint16[]] $LocalPorts)
    Write-Call "hyper-v $VMCreatorId $($LocalPorts -join '|')"
}

function whoami { "pc\山田 o'neil `$x" }

function New-ScheduledTaskTrigger {
    param([Parameter(Mandatory)] [switch] $AtLogOn, [string] $User)
    "at the logon of $User"
}

function New-ScheduledTaskAction {
    param([Parameter(Mandatory)] [string] $Execute, [string] $Argument)
    "$Execute $Argument"
}

function New-ScheduledTaskSettingsSet {
    [CmdletBinding()]
    param([timespan] $ExecutionTimeLimit, [switch] $AllowStartIfOnBatteries, [switch] $DontStopIfGoingOnBatteries)
    "limit $ExecutionTimeLimit"
}

function Register-ScheduledTask {
    param([Parameter(Mandatory)] [string] $TaskName, $Trigger, [Parameter(Mandatory)] $Action, $Settings, [switch] $Force)
    Write-Call "register $TaskName|$Trigger|$Action|$Settings"
    $TaskName
}

function Start-ScheduledTask {
    param([Parameter(Mandatory, ValueFromPipeline)] $InputObject)
    process { Write-Call "start $InputObject" }
}

function Unregister-ScheduledTask {
    [CmdletBinding(SupportsShouldProcess, ConfirmImpact = 'High')]
    param([string[]] $TaskName)
    if ($PSCmdlet.ShouldProcess("$TaskName")) { Write-Call "unregister $TaskName" }
}
