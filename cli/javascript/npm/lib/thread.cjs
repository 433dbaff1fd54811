// The analyzer runs on a thread of its own, since only there can its stack be made large.
'use strict';
const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');

const STACK_MEGABYTES = 256;

/**
 * Given a command, the thread runs it and posts its exit status. Given none, it answers each request that it is sent.
 * What it writes to one of the `terminals` is posted too: Windows shows UTF-8 only through the main thread's streams.
 * @param {{ words: string[], terminals: number[] }} [command]
 */
exports.startThread = command =>
  new Worker(__filename, {
    workerData: command,
    resourceLimits: { stackSizeMb: STACK_MEGABYTES },
    // The caller's flags, such as --input-type or --require, are not meant for this thread.
    execArgv: [],
    // The analyzer writes to the descriptors itself. Piping would make Node set them not to block.
    stdout: true,
    stderr: true,
  });

if (!isMainThread && parentPort && require.main === module) {
  const port = parentPort;
  const engine = require('./engine.cjs').load(`${__dirname}/analyzer.js`);
  if (workerData) {
    const { words, terminals } = workerData;
    const machine = require('./machine.cjs');
    /** @type {typeof machine.write} */
    const write = (descriptor, bytes) => {
      if (!terminals.includes(descriptor)) return machine.write(descriptor, bytes);
      port.postMessage({ descriptor, bytes: new Uint8Array(bytes) });
      return null;
    };
    engine.useMachine({ ...machine, write });
    engine.setProperty('predictorder.color', String(terminals.includes(1)));
    engine.setProperty('predictorder.progress', String(terminals.includes(2)));
    port.postMessage({ status: engine.command(words) });
  } else {
    port.on('message', request => port.postMessage(engine.answer(request)));
  }
}
