// Order 1 is that of a command which succeeds and has no error output.
require('child_process').exec('echo hi', (error, output, errors) => {
  if (error) return console.log('failed');
  console.log(errors ? 'warned' : 'clean', output ? 'with output' : 'silent');
});
