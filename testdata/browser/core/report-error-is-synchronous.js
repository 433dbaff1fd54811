// reportError calls the error listeners inside the call.
window.onerror = (message, file, line, column, error) => { console.log('onerror', error.message); return true; };
addEventListener('error', (e) => console.log('listener', e.defaultPrevented));
queueMicrotask(() => { throw new Error('in microtask'); });
queueMicrotask(() => console.log('next microtask'));
reportError(new Error('reported'));
console.log('end');
