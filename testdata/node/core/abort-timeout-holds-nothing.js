// AbortSignal.timeout is an unreferenced timer.
AbortSignal.timeout(30).addEventListener('abort', () => console.log('early'));
AbortSignal.timeout(400).addEventListener('abort', () => console.log('never'));
setTimeout(() => console.log('timer'), 100);
new Promise(() => {}).finally(() => console.log('never'));
process.on('beforeExit', (code) => console.log('beforeExit', code));
