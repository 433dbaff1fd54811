importScripts('page-limit.js');
onerror = () => postMessage('inside');
postMessage(`limit ${LIMIT}`);
throw new RangeError('too big');
