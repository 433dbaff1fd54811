// From Node 20, process.exitCode takes only a whole number, or text that spells one.
for (const code of ['a', 1.5, '', {}, '3']) {
  try {
    process.exitCode = code;
    console.log('took', process.exitCode);
  } catch (error) {
    console.log(error.code);
  }
}
