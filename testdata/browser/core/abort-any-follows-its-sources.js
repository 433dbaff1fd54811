// A dependent signal is marked before its source's listeners run, and fires after them.
const a = new AbortController(), b = new AbortController();
const any = AbortSignal.any([a.signal, b.signal, AbortSignal.timeout(300)]);
any.onabort = () => console.log('any', any.reason);
b.signal.addEventListener('abort', () => console.log('b', any.aborted));
Promise.resolve().then(() => console.log('micro'));
b.abort('stop'); a.abort('late');
try { any.throwIfAborted(); } catch (e) { console.log('threw', e); }
