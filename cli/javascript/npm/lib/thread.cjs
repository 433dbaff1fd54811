// The analyzer runs on a thread of its own, since only there can its stack be made large.
'use strict';
const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');

const STACK_MEGABYTES = 256;

/**
 * Given a command, the thread runs it and posts its exit status. Given none, it answers each request that it is sent.
 * @param {{ words: string[], color: boolean, progress: boolean }} [command]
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
    engine.setProperty('predictorder.color', String(workerData.color));
    engine.setProperty('predictorder.progress', String(workerData.progress));
    port.postMessage(engine.command(workerData.words));
  } else {
    port.on('message', request => port.postMessage(engine.answer(request)));
  }
}
