@echo off
rem Runs the ntru.jar that is one folder up, on the Java of JAVA_HOME or else of the PATH.
setlocal DisableDelayedExpansion
set "NTRU_SELF=%~f0"

rem dir shows the target of a symbolic link in square brackets.
:follow
for %%f in ("%NTRU_SELF%") do set "NTRU_BIN=%%~dpf"
if exist "%NTRU_BIN%..\ntru.jar" goto run
set "NTRU_TARGET="
for /f "tokens=2 delims=[]" %%t in ('dir /a:l "%NTRU_SELF%" 2^>nul ^| "%SystemRoot%\System32\find.exe" "SYMLINK"') do set "NTRU_TARGET=%%t"
if not defined NTRU_TARGET (
  echo ntru: ntru.jar was not found above this launcher's folder 1>&2
  exit /b 1
)
pushd "%NTRU_BIN%"
for %%f in ("%NTRU_TARGET%") do set "NTRU_SELF=%%~ff"
popd
goto follow

:run
rem Windows would otherwise prefer a java.exe in the current folder.
set "NoDefaultCurrentDirectoryInExePath=1"
set "NTRU_JAVA=java"
if defined JAVA_HOME set "NTRU_JAVA=%JAVA_HOME%\bin\java.exe"
"%NTRU_JAVA%" "@%NTRU_BIN%..\jvm.options" %NTRU_JAVA_OPTIONS% -jar "%NTRU_BIN%..\ntru.jar" %*
exit /b %ERRORLEVEL%
