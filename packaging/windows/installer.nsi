; installer.py passes in the names and paths.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include FileFunc.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define CLASSES "Software\Classes"
!define FILE_TYPE "${NAME}.Series"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"

Name "${NAME}"
Caption "$(SetupTitle)"
UninstallCaption "$(UninstallTitle)"
OutFile "${SETUP}"
BrandingText "${NAME} ${VERSION}"
; The saves are in $LOCALAPPDATA\Lupaus. No page offers another folder, so the two never meet.
InstallDir "$LOCALAPPDATA\Programs\${NAME}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_WELCOMEPAGE_TITLE "$(SetupTitle)"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TITLE "$(Ready)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' display language picks one. The first serves all others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Finnish
!insertmacro MUI_LANGUAGE Swedish

; NSIS's own Finnish titles misspell a one-word name: "Lupaus -ohjelman".
LangString SetupTitle ${LANG_ENGLISH} "Install ${NAME}"
LangString SetupTitle ${LANG_FINNISH} "Asenna ${NAME}"
LangString SetupTitle ${LANG_SWEDISH} "Installera ${NAME}"
LangString UninstallTitle ${LANG_ENGLISH} "Uninstall ${NAME}"
LangString UninstallTitle ${LANG_FINNISH} "Poista ${NAME}"
LangString UninstallTitle ${LANG_SWEDISH} "Avinstallera ${NAME}"
LangString Ready ${LANG_ENGLISH} "Ready to play"
LangString Ready ${LANG_FINNISH} "Peli voi alkaa"
LangString Ready ${LANG_SWEDISH} "Klart att spela"
LangString Welcome ${LANG_ENGLISH} "This installs ${NAME} ${VERSION} for you alone, so it needs no administrator.$\n$\nIf you have played before, your saved series, statistics and settings are kept."
LangString Welcome ${LANG_FINNISH} "${NAME} ${VERSION} asennetaan vain sinun käyttöösi, joten järjestelmänvalvojan oikeuksia ei tarvita.$\n$\nJos olet pelannut aiemmin, tallennetut pelisarjat, tilastot ja asetukset säilyvät."
LangString Welcome ${LANG_SWEDISH} "${NAME} ${VERSION} installeras bara för dig, så det behövs ingen administratör.$\n$\nHar du spelat förut finns dina sparade partier, din statistik och dina inställningar kvar."
LangString Farewell ${LANG_ENGLISH} "${NAME} will be removed. Your saved series, statistics and settings are kept."
LangString Farewell ${LANG_FINNISH} "${NAME} poistetaan. Tallennetut pelisarjat, tilastot ja asetukset säilyvät."
LangString Farewell ${LANG_SWEDISH} "${NAME} tas bort. Dina sparade partier, din statistik och dina inställningar finns kvar."
LangString Running ${LANG_ENGLISH} "${NAME} is running. Close it and try again."
LangString Running ${LANG_FINNISH} "${NAME} on käynnissä. Sulje se ja yritä uudelleen."
LangString Running ${LANG_SWEDISH} "${NAME} är igång. Stäng spelet och försök igen."
LangString TooOld ${LANG_ENGLISH} "${NAME} needs 64-bit Windows 10, version 1809 or later."
LangString TooOld ${LANG_FINNISH} "${NAME} vaatii 64-bittisen Windows 10:n version 1809 tai uudemman."
LangString TooOld ${LANG_SWEDISH} "${NAME} kräver 64-bitars Windows 10, version 1809 eller senare."
LangString Document ${LANG_ENGLISH} "${DOCUMENT}"
LangString Document ${LANG_FINNISH} "Lupaus-pelisarja"
LangString Document ${LANG_SWEDISH} "Lupaus-parti"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

; An upgrade does this too, since a library left by an older build could be loaded in place of a new one.
!macro RemoveProgram
  ${If} ${FileExists} "$INSTDIR\${PROGRAM}"
    ; Windows refuses to delete a running program.
    ${Do}
      Delete "$INSTDIR\${PROGRAM}"
      ${IfNot} ${FileExists} "$INSTDIR\${PROGRAM}"
        ${Break}
      ${EndIf}
      ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
        SetErrorLevel 2
        Quit
      ${EndIf}
    ${Loop}
  ${EndIf}
  RMDir /r "$INSTDIR\_internal"
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastBuild} 17763 ; version 1809, the oldest for Qt
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  File "${NOTICES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.${EXTENSION}" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(Document)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\${PROGRAM}" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${LISTING}" DisplayName "${NAME}"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\${PROGRAM},0"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\notices.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"

  DeleteRegKey HKCU "${CLASSES}\.${EXTENSION}"
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${LISTING}"
  ${RefreshShellIcons}
SectionEnd
