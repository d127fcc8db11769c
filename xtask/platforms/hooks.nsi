; As much of Tauri's installer as the hooks rely on.
Unicode true
!include LogicLib.nsh
!define PRODUCTNAME "Custom Puzzle"
!define MAINBINARYNAME "custom-puzzle"
Var DeleteAppDataCheckboxState
Var UpdateMode
!include "../../packaging/windows/hooks.nsh"
OutFile "${OUT}"
RequestExecutionLevel user

Section
  !insertmacro NSIS_HOOK_POSTINSTALL
  WriteUninstaller "$INSTDIR\uninstall.exe"
SectionEnd

Section Uninstall
  StrCpy $DeleteAppDataCheckboxState 0
  StrCpy $UpdateMode 0
  !insertmacro NSIS_HOOK_POSTUNINSTALL
SectionEnd
