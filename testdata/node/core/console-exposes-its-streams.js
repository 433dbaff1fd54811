// Loggers write to the streams of the console directly.
console._stdout.write('direct\n');
console.log(console._stdout === process.stdout, console._stderr === process.stderr);
console.log(new console.Console(process.stderr)._stdout === process.stderr);
