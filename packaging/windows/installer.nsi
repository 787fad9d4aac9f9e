; A per-user installer for the folder build:
;   makensis -DDIST=/absolute/path/to/dist packaging/windows/installer.nsi
; Saves, versions and settings are in $LOCALAPPDATA\Tabletop, which nothing here touches.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include FileFunc.nsh

!searchparse /file ..\..\tabletop\__init__.py '__version__ = "' VERSION '"'
!define FOLDER "${DIST}\tabletop-folder"
!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tabletop"
!define SUFFIX_KEY "Software\Classes\.tabletop"
!define SAVE_TYPE "Tabletop.Save"
!define SAVE_KEY "Software\Classes\${SAVE_TYPE}"
!define KEPT "Your saved games and your own versions are kept."

Name "Tabletop"
OutFile "${DIST}\tabletop-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Tabletop"
InstallDirRegKey HKCU "${APPS_KEY}" InstallLocation
BrandingText "Tabletop ${VERSION}"

!define MUI_ICON "${FOLDER}\tabletop.ico"
!define MUI_UNICON "${FOLDER}\tabletop.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${DIST}\installer.bmp"
!define MUI_WELCOMEPAGE_TITLE "Install Tabletop"
!define MUI_WELCOMEPAGE_TEXT "This installs Tabletop ${VERSION} for you alone, and puts it in the \
  Start menu. It needs no administrator.$\n$\nIt replaces any Tabletop that is installed. ${KEPT}"
!define MUI_FINISHPAGE_TITLE "Tabletop is installed"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "$INSTDIR\tabletop.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Tabletop. ${KEPT}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing. Going on would leave half of each version.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
        "Tabletop is running. Close it, then press Retry." /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, so that anything else that was put in the folder stays.
!macro RemoveProgram
  !insertmacro WaitUntilClosed tabletop.exe
  !insertmacro WaitUntilClosed tabletop-cli.exe
  ${If} ${FileExists} "$INSTDIR\tabletop.exe"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
  ${EndIf}
  Delete "$INSTDIR\tabletop.exe"
  Delete "$INSTDIR\tabletop-cli.exe"
  Delete "$INSTDIR\tabletop.ico"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Tabletop.lnk" "$INSTDIR\tabletop.exe"

  WriteRegStr HKCU "${SUFFIX_KEY}" "" "${SAVE_TYPE}"
  WriteRegStr HKCU "${SAVE_KEY}" "" "Tabletop save"
  WriteRegStr HKCU "${SAVE_KEY}\DefaultIcon" "" "$INSTDIR\tabletop.ico"
  WriteRegStr HKCU "${SAVE_KEY}\shell\open\command" "" '"$INSTDIR\tabletop.exe" "%1"'
  ${RefreshShellIcons}

  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize $0
  WriteRegStr HKCU "${APPS_KEY}" DisplayName "Tabletop"
  WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "$INSTDIR\tabletop.ico"
  WriteRegStr HKCU "${APPS_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${APPS_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Tabletop.lnk"

  ReadRegStr $0 HKCU "${SUFFIX_KEY}" ""
  ${If} $0 == "${SAVE_TYPE}"
    DeleteRegKey HKCU "${SUFFIX_KEY}"
  ${EndIf}
  DeleteRegKey HKCU "${SAVE_KEY}"
  ${un.RefreshShellIcons}
  DeleteRegKey HKCU "${APPS_KEY}"
SectionEnd
