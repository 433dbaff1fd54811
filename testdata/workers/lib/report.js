console.log('line 1');
setTimeout(() => { console.log('line 2'); console.error('disk full'); process.exitCode = 2; }, 20);
