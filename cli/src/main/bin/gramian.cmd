@echo off
rem Runs Gramian from its distribution. JAVA_HOME picks the JDK, and JAVA_OPTS adds JVM options such as -Xmx8g.
setlocal
set "GRAMIAN_JAVA=java"
if defined JAVA_HOME set "GRAMIAN_JAVA=%JAVA_HOME%\bin\java"
"%GRAMIAN_JAVA%" "@%~dp0jvm.options" %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.gramian.cli.Main %*
exit /b %ERRORLEVEL%
