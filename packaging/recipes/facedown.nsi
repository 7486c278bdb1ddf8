; installers/windows.py defines VERSION, NUMBERS, BUNDLE, TYPES, ICON, CREDITS and OUTPUT.
!include "..\..\build\nsis\definitions.nsh"

Unicode true
ManifestDPIAware true
SetCompressor /SOLID lzma
RequestExecutionLevel user

Name "Facedown"
OutFile "${OUTPUT}"
; The user's library is elsewhere, in $LOCALAPPDATA\Facedown, and is never touched.
InstallDir "$LOCALAPPDATA\Programs\Facedown"

VIProductVersion "${NUMBERS}"
VIAddVersionKey ProductName "Facedown"
VIAddVersionKey FileDescription "Facedown installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "Each game belongs to its author."

!include LogicLib.nsh
!include MUI2.nsh

!define APP "$INSTDIR\Facedown.exe"
!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Facedown"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_PAGE_HEADER_TEXT "Credits"
!define MUI_PAGE_HEADER_SUBTEXT "Whose work Facedown rests on."
!define MUI_LICENSEPAGE_TEXT_TOP " "
!define MUI_LICENSEPAGE_TEXT_BOTTOM "Facedown will be installed for you alone."
!define MUI_LICENSEPAGE_BUTTON "&Install"
!define MUI_FINISHPAGE_RUN "${APP}"
!insertmacro MUI_PAGE_LICENSE "${CREDITS}"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro Associate KEY SUFFIX DESCRIPTION
  WriteRegStr HKCU "${CLASSES}\${SUFFIX}" "" "Facedown.${KEY}"
  WriteRegStr HKCU "${CLASSES}\Facedown.${KEY}" "" "${DESCRIPTION}"
  WriteRegStr HKCU "${CLASSES}\Facedown.${KEY}\DefaultIcon" "" "${APP},0"
  WriteRegStr HKCU "${CLASSES}\Facedown.${KEY}\shell\open\command" "" '"${APP}" open "%1"'
!macroend

!macro Dissociate KEY SUFFIX DESCRIPTION
  ReadRegStr $0 HKCU "${CLASSES}\${SUFFIX}" ""
  ${If} $0 == "Facedown.${KEY}"
    DeleteRegKey HKCU "${CLASSES}\${SUFFIX}"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\Facedown.${KEY}"
!macroend

!macro ForEachType MACRO
  !define EACH_TYPE ${MACRO}
  !include "${TYPES}"
  !undef EACH_TYPE
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; A running program cannot be deleted, and nothing else is until it has closed.
!macro RemoveProgram
  ${Do}
    Delete "${APP}"
    ${IfNot} ${FileExists} "${APP}"
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL "Please close Facedown first." /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
  Delete "$INSTDIR\facedown-cli.exe"
  RMDir /r "$INSTDIR\_internal"
!macroend

Section
  ${If} ${FileExists} "${APP}"
    !insertmacro RemoveProgram
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Facedown.lnk" "${APP}"
  WriteRegStr HKCU "${LISTING}" DisplayName "Facedown"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${APP}"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  !insertmacro ForEachType Associate
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Facedown.lnk"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro ForEachType Dissociate
SectionEnd
