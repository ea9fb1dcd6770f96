@echo off
rem Starts Assay on Windows.
setlocal
set "ASSAY_LIB=%~dp0..\lib"
set "ASSAY_JAVA=java"
if defined JAVA_HOME set "ASSAY_JAVA=%JAVA_HOME%\bin\java"
"%ASSAY_JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if errorlevel 1 (
    echo assay: Java 17 or newer was not found. Install it, or point JAVA_HOME at it. 1>&2
    exit /b 3
)

set "ASSAY_FLAGS=-XX:-UsePerfData -Dfile.encoding=UTF-8 --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow"
if not "%~1"=="serve" if not "%~1"=="demo" set "ASSAY_FLAGS=%ASSAY_FLAGS% -XX:Tier4InvocationThreshold=100000 -XX:Tier4MinInvocationThreshold=20000 -XX:Tier4CompileThreshold=1000000 -XX:Tier4BackEdgeThreshold=2000000"

set "ASSAY_CLASSES=%ASSAY_LIB%\*"
if not exist "%ASSAY_LIB%\spark\*.jar" goto start
set "ASSAY_CLASSES=%ASSAY_CLASSES%;%ASSAY_LIB%\optional\*;%ASSAY_LIB%\spark\*"
set "ASSAY_FLAGS=%ASSAY_FLAGS% -Dio.netty.tryReflectionSetAccessible=true -Dslf4j.internal.verbosity=ERROR"
for %%p in (java.lang java.lang.invoke java.nio java.util sun.nio.ch sun.util.calendar) do (
    call set "ASSAY_FLAGS=%%ASSAY_FLAGS%% --add-opens=java.base/%%p=ALL-UNNAMED"
)

:start
"%ASSAY_JAVA%" %ASSAY_FLAGS% %ASSAY_JAVA_OPTS% -cp "%ASSAY_CLASSES%" dev.assay.cli.Main %*
exit /b %ERRORLEVEL%
