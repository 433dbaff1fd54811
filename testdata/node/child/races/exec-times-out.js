// The timeout of exec kills the child, and the callback gets an error that says so.
const { exec } = require('child_process');
exec('exec sleep 5', { timeout: 50 }, (error) => console.log(error && [error.killed, error.signal, error.code]));
