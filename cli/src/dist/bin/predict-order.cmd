@echo off
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

set "MAJOR=0"
for /f "tokens=3 delims=.- " %%v in ('call "%JAVA%" -version 2^>^&1 ^| findstr /c:" version "') do set "MAJOR=%%v"
set MAJOR=%MAJOR:"=%
if %MAJOR% LSS 17 (
  echo predict-order: Java 17 or newer is needed. Set JAVA_HOME or the PATH. 1>&2
  exit /b 2
)

"%JAVA%" -Xlog:disable -XX:-UsePerfData -XX:+UseSerialGC ^
  %PREDICT_ORDER_OPTS% -jar "%~dp0..\lib\predict-order.jar" %*
exit /b %ERRORLEVEL%
