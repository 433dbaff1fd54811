for (const file of process.argv.slice(2)) {
  if (file.startsWith('bad')) {
    console.error(`${file}: 1 problem`);
    process.exitCode = 1;
  } else {
    console.log(`${file}: ok`);
  }
}
