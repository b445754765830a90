@echo off
rem Runs Gramian from its distribution. JAVA_HOME picks the JDK, and JAVA_OPTS adds JVM options such as -Xmx8g.
rem It follows the shell script beside it, which gives the reasons. It can't tell a terminal, so it shows no progress bars.
setlocal
set "GRAMIAN_JAVA=java"
if defined JAVA_HOME set "GRAMIAN_JAVA=%JAVA_HOME%\bin\java"
set "GRAMIAN_COLLECTOR=-XX:+UseParallelGC"
(set JAVA_OPTS & set JAVA_TOOL_OPTIONS & set JDK_JAVA_OPTIONS & set _JAVA_OPTIONS) 2>nul | findstr /r /c:"-XX:+Use.*GC" /c:"-XX:VMOptionsFile=" /c:"[= ]@" >nul && set "GRAMIAN_COLLECTOR="
"%GRAMIAN_JAVA%" %GRAMIAN_COLLECTOR% "@%~dp0jvm.options" -Dgramian.terminal=false -Dgramian.statusOffset=100 %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.gramian.cli.Main %*
set /a "GRAMIAN_STATUS=%ERRORLEVEL%, GRAMIAN_OWN=%ERRORLEVEL% - 100"
if %GRAMIAN_STATUS% geq 100 if %GRAMIAN_STATUS% leq 103 exit /b %GRAMIAN_OWN%
if %GRAMIAN_STATUS% geq 129 if %GRAMIAN_STATUS% leq 192 exit /b %GRAMIAN_STATUS%
exit /b 3
