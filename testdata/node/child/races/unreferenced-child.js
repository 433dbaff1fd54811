// The parent does not wait for a child that is unreferenced and has no pipes.
const child = require('child_process').spawn('sleep', ['0.2'], { stdio: 'ignore', detached: true });
child.on('exit', () => console.log('child exit'));
child.unref();
process.on('exit', () => console.log('parent exit'));
