; makensis -INPUTCHARSET UTF8 -DVERSION=… -DPACKAGE=… -DOUTPUT=… installer.nsi
; PACKAGE holds the folder Mimamori, and removal.nsh, which names each of its files.

Target amd64-unicode
Name Mimamori
OutFile "${OUTPUT}"
InstallDir "$PROGRAMFILES64\Mimamori"
RequestExecutionLevel admin
ManifestDPIAware true
SetCompressor /SOLID lzma

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Mimamori"
!define ENVIRONMENT_KEY "SYSTEM\CurrentControlSet\Control\Session Manager\Environment"
!define RUN_KEY "Software\Microsoft\Windows\CurrentVersion\Run"
InstallDirRegKey HKLM "${UNINSTALL_KEY}" InstallLocation

!include LogicLib.nsh
!include MUI2.nsh
!include WordFunc.nsh

!define MUI_ICON mimamori.ico
!define MUI_UNICON mimamori.ico
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION OpenDashboard
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese

LangString PathTooLong ${LANG_ENGLISH} "PATH is too long to be changed safely, and is left as it is."
LangString PathTooLong ${LANG_JAPANESE} "PATH が長すぎて安全に変更できないため、そのままにします。"

; A program that runs cannot be deleted, but it can be moved, and runs on until it ends.
!macro RemoveFile path
    Delete "${path}"
    ${If} ${FileExists} "${path}"
        CreateDirectory "$INSTDIR\in-use"
        GetTempFileName $0 "$INSTDIR\in-use"
        Delete $0
        Rename "${path}" $0
        Delete /REBOOTOK $0
    ${EndIf}
!macroend

!macro Run command
    nsExec::ExecToLog `${command}`
    Pop $0
!macroend

; For when mimamori.exe refuses, as it does over a typo in the settings.
!macro RunIfOurService name command
    ReadRegStr $0 HKLM "SYSTEM\CurrentControlSet\Services\${name}" ImagePath
    ${WordReplace} $0 "$INSTDIR\" "" "+" $1
    ${If} $1 != $0
        !insertmacro Run `${command} ${name}`
    ${EndIf}
!macroend

!macro StopPrograms
    ${If} ${FileExists} "$INSTDIR\mimamori.exe"
        !insertmacro Run '"$INSTDIR\mimamori-dashboard.exe" --quit'
        !insertmacro Run '"$INSTDIR\mimamori.exe" down --language en'
    ${EndIf}
    !insertmacro RunIfOurService mimamori-web '"$SYSDIR\net.exe" stop'
    !insertmacro RunIfOurService mimamori-brain '"$SYSDIR\net.exe" stop'
!macroend

; change is + or -. A PATH that does not fit an NSIS string reads as empty, and must not be written back.
!macro ChangePath change
    ReadRegStr $0 HKLM "${ENVIRONMENT_KEY}" Path
    StrLen $1 "$0;$INSTDIR;;"
    ${If} $0 == ""
    ${OrIf} $1 >= ${NSIS_MAX_STRLEN}
        DetailPrint $(PathTooLong)
    ${Else}
        ${WordAdd} $0 ";" "${change}$INSTDIR" $0
        WriteRegExpandStr HKLM "${ENVIRONMENT_KEY}" Path $0
        SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
    ${EndIf}
!macroend

; Through Explorer, so that it does not run as an administrator.
Function OpenDashboard
    Exec '"$WINDIR\explorer.exe" "$INSTDIR\mimamori-dashboard.exe"'
FunctionEnd

Section
    SetShellVarContext all
    ${If} ${FileExists} "$INSTDIR\mimamori.exe"
        !insertmacro StopPrograms
        !include "${PACKAGE}/removal.nsh"
    ${EndIf}

    ; A new folder outside Program Files would let every user change what the services and PATH run.
    ${IfNot} ${FileExists} "$INSTDIR\*.*"
        CreateDirectory $INSTDIR
        !insertmacro Run '"$SYSDIR\icacls.exe" "$INSTDIR" /inheritance:r /grant:r *S-1-5-32-544:(OI)(CI)F *S-1-5-18:(OI)(CI)F *S-1-5-32-545:(OI)(CI)RX'
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${PACKAGE}/Mimamori/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Mimamori.lnk" "$INSTDIR\mimamori-dashboard.exe"
    !insertmacro ChangePath +

    WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayName Mimamori
    WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\mimamori-dashboard.exe"
    WriteRegStr HKLM "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKLM "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKLM "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKLM "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKLM "${UNINSTALL_KEY}" NoRepair 1

    ; After an upgrade. Detached servers are left to "mimamori up": from here they would run as an administrator.
    ReadRegStr $0 HKLM "SYSTEM\CurrentControlSet\Services\mimamori-brain" ImagePath
    ${If} $0 != ""
        !insertmacro Run '"$SYSDIR\sc.exe" start mimamori-brain'
        !insertmacro Run '"$SYSDIR\sc.exe" start mimamori-web'
    ${EndIf}
SectionEnd

; Settings, tokens and data are elsewhere, and stay.
Section Uninstall
    SetShellVarContext all
    !insertmacro Run '"$INSTDIR\mimamori.exe" service uninstall --language en'
    !insertmacro StopPrograms
    !insertmacro RunIfOurService mimamori-web '"$SYSDIR\sc.exe" delete'
    !insertmacro RunIfOurService mimamori-brain '"$SYSDIR\sc.exe" delete'

    StrCpy $1 0
    ${Do}
        EnumRegValue $2 HKCU "${RUN_KEY}" $1
        StrCpy $3 $2 9
        ${If} $3 == "Mimamori "
            DeleteRegValue HKCU "${RUN_KEY}" $2
        ${Else}
            IntOp $1 $1 + 1
        ${EndIf}
    ${LoopUntil} $2 == ""

    !insertmacro ChangePath -
    Delete "$SMPROGRAMS\Mimamori.lnk"
    DeleteRegKey HKLM "${UNINSTALL_KEY}"
    !include "${PACKAGE}/removal.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir /REBOOTOK "$INSTDIR\in-use"
    RMDir /REBOOTOK $INSTDIR
SectionEnd
