// A supervisor forks its child again after a crash, with other arguments and variables.
const { fork } = require('child_process');
const path = require('path');

function start(attempt) {
  const child = fork(path.join(__dirname, 'lib', 'importer.js'), ['users.csv'], {
    env: { ...process.env, ATTEMPT: attempt },
  });
  child.on('message', (report) => {
    console.log('imported', report.rows, 'rows from', report.file);
    child.disconnect();
  });
  child.on('exit', (code) => {
    console.log(`attempt ${attempt} ended with ${code}`);
    if (code !== 0) setTimeout(start, 20, attempt + 1);
  });
}
start(1);
