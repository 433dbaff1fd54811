// abort() marks every dependent signal and calls the listeners inside the call, once.
const controller = new AbortController();
const either = AbortSignal.any([controller.signal, new AbortController().signal]);
const target = new EventTarget();
target.addEventListener('ping', () => console.log('ping'), { signal: controller.signal });
either.onabort = () => console.log('dependent', either.reason === controller.signal.reason);
controller.signal.addEventListener('abort', () => console.log('source', controller.signal.reason.name));
queueMicrotask(() => console.log('microtask'));
target.dispatchEvent(new Event('ping'));
controller.abort();
controller.abort('again');
target.dispatchEvent(new Event('ping'));
try {
  either.throwIfAborted();
} catch (error) {
  console.log(error.message, error.code, error instanceof DOMException, error instanceof Error, DOMException.ABORT_ERR);
}
const timeout = AbortSignal.timeout(1);
timeout.onabort = () => console.log(timeout.reason.name, timeout.reason.message);
setTimeout(() => console.log('later'), 120);
