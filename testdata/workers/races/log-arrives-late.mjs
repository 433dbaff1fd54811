// A worker's console goes through the main thread, so its second line may come after its message.
import { Worker, isMainThread, parentPort, threadId } from 'node:worker_threads';
import { once } from 'node:events';
if (isMainThread) {
  const worker = new Worker(new URL(import.meta.url));
  const buffer = new Uint8Array([1, 2, 3]).buffer;
  worker.postMessage({ buffer, tags: new Set(['x']) }, [buffer]);
  console.log('after transfer', buffer.byteLength);
  const [sum] = await once(worker, 'message');
  console.log('sum', sum);
  const [code] = await once(worker, 'exit');
  console.log('exit', code);
} else {
  parentPort.once('message', ({ buffer, tags }) => {
    console.log('worker', threadId, 'got', tags.size);
    console.log('worker adds');
    parentPort.postMessage(new Uint8Array(buffer).reduce((a, b) => a + b));
  });
}
