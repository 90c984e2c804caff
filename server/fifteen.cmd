@echo off
rem Runs the jar on Windows, with jvm.options and JAVA_OPTS.
where /q java || (
  echo Fifteen Race needs Java 17 or later, and cannot find java. 1>&2
  rem A double click's window would close before this is read.
  if "%~1"=="" pause
  exit /b 1
)
java "@%~dp0jvm.options" %JAVA_OPTS% -jar "%~dp0fifteen.jar" %*
