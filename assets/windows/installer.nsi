; Installs for one user, so it needs no administrator. .ci/windows defines VERSION, FILES and SETUP.
; The player's files are in the roaming profile, which nothing here touches.

Target amd64-unicode
SetCompressor /SOLID lzma
; The two programs share most of their bytes.
SetCompressorDictSize 48
ManifestDPIAware true
RequestExecutionLevel user

!include LogicLib.nsh
!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Alternation"
!define PUBLISHER "The Alternation developers"

Name Alternation
OutFile "${SETUP}"
BrandingText "Alternation ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Alternation"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Alternation
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Alternation Setup"
VIAddVersionKey /LANG=0 CompanyName "${PUBLISHER}"
VIAddVersionKey /LANG=0 LegalCopyright "${PUBLISHER}. MIT licence."

!define MUI_ICON alternation.ico
!define MUI_UNICON alternation.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP installer.bmp
!define MUI_FINISHPAGE_RUN "$INSTDIR\alternation.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The first is for a system whose language is none of the others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Dutch
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Hindi
!insertmacro MUI_LANGUAGE Italian
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE SpanishInternational

; Windows lets a running program be moved within its drive, though not replaced or deleted. It is
; left among the temporary files, which Windows clears.
!macro RemoveProgram name
    Delete "$INSTDIR\${name}"
    ${If} ${FileExists} "$INSTDIR\${name}"
        GetTempFileName $0
        Delete $0
        Rename "$INSTDIR\${name}" $0
    ${EndIf}
!macroend

; The installer of 2.0.0 left running programs in a folder of its own.
!macro RemovePrograms
    Delete "$INSTDIR\replaced\*.tmp"
    RMDir "$INSTDIR\replaced"
    !insertmacro RemoveProgram alternation.exe
    !insertmacro RemoveProgram alternation-cli.exe
!macroend

Section
    SetOutPath $INSTDIR
    !insertmacro RemovePrograms
    File "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ; The game starts in this folder, and Windows removes none in which a program runs.
    SetOutPath $PROFILE
    CreateShortcut "$SMPROGRAMS\Alternation.lnk" "$INSTDIR\alternation.exe"

    WriteRegStr HKCU "${ENTRY}" DisplayName Alternation
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\alternation.exe"
    WriteRegStr HKCU "${ENTRY}" Publisher "${PUBLISHER}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

; Each file by name, since the player may have put others in the folder.
Section Uninstall
    !insertmacro RemovePrograms
    Delete "$INSTDIR\LICENSE.txt"
    Delete "$INSTDIR\third-party-licences.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Alternation.lnk"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
