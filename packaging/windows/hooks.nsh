; Offers the app under "Open with" for JPGs. Tauri's fileAssociations would make it the default viewer.
; open-with.wxs writes the same keys for the MSI. SHCTX is HKLM for all users, and HKCU for one.

!define JPEG_PROGID "CustomPuzzle.jpeg"
!define JPEG_CLASS "Software\Classes\${JPEG_PROGID}"

!macro ANNOUNCE_ASSOCIATIONS
  ; SHCNE_ASSOCCHANGED, so that Explorer reads the keys again.
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; Lets a room's guests through the firewall, on private networks. firewall.wxs adds the same rules for the MSI.
; The install mode "both" runs with the highest rights that the user has, so an administrator gets the rules even
; when installing for one user. For a standard user netsh refuses, and Windows asks when a room first opens.
!macro FIREWALL ARGUMENTS
  ExecShellWait "open" "$SYSDIR\netsh.exe" `advfirewall firewall ${ARGUMENTS}` SW_HIDE
!macroend

; Naming the program spares the rules of a copy in another folder.
!macro REMOVE_RULE NAME FILE
  !insertmacro FIREWALL 'delete rule name="${NAME}" program="$INSTDIR\${FILE}"'
!macroend

; Installing again would otherwise add a second rule. It names no port, as a room may take any.
!macro ADD_RULE NAME FILE
  !insertmacro REMOVE_RULE "${NAME}" "${FILE}"
  !insertmacro FIREWALL 'add rule name="${NAME}" program="$INSTDIR\${FILE}" dir=in action=allow protocol=TCP profile=private'
!macroend

!macro NSIS_HOOK_POSTINSTALL
  !insertmacro ADD_RULE "${PRODUCTNAME}" "${MAINBINARYNAME}.exe"
  !insertmacro ADD_RULE "${PRODUCTNAME} console" "${MAINBINARYNAME}-cli.exe"

  WriteRegStr SHCTX "${JPEG_CLASS}" "" "JPEG image"
  WriteRegStr SHCTX "${JPEG_CLASS}\DefaultIcon" "" '"$INSTDIR\${MAINBINARYNAME}.exe",0'
  WriteRegStr SHCTX "${JPEG_CLASS}\shell\open" "FriendlyAppName" "${PRODUCTNAME}"
  WriteRegStr SHCTX "${JPEG_CLASS}\shell\open\command" "" '"$INSTDIR\${MAINBINARYNAME}.exe" "%1"'
  WriteRegStr SHCTX "Software\Classes\.jpg\OpenWithProgids" "${JPEG_PROGID}" ""
  WriteRegStr SHCTX "Software\Classes\.jpeg\OpenWithProgids" "${JPEG_PROGID}" ""
  !insertmacro ANNOUNCE_ASSOCIATIONS
!macroend

!macro NSIS_HOOK_POSTUNINSTALL
  !insertmacro REMOVE_RULE "${PRODUCTNAME}" "${MAINBINARYNAME}.exe"
  !insertmacro REMOVE_RULE "${PRODUCTNAME} console" "${MAINBINARYNAME}-cli.exe"

  ; The extensions' keys belong to every viewer: remove only the app's own values.
  DeleteRegValue SHCTX "Software\Classes\.jpg\OpenWithProgids" "${JPEG_PROGID}"
  DeleteRegValue SHCTX "Software\Classes\.jpeg\OpenWithProgids" "${JPEG_PROGID}"
  DeleteRegKey SHCTX "${JPEG_CLASS}"
  !insertmacro ANNOUNCE_ASSOCIATIONS

  ; Tauri's "Delete the application data" box knows only folders named after the identifier.
  ; This comes last because it changes what SHCTX means.
  ${If} $DeleteAppDataCheckboxState = 1
  ${AndIf} $UpdateMode <> 1
    SetShellVarContext current
    RMDir /r "$LOCALAPPDATA\custom-puzzle"
  ${EndIf}
!macroend
