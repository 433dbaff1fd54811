#!/usr/bin/env node
'use strict';
const { startThread } = require('../lib/thread.cjs');

const BAD_INPUT = 2;

/** @param {number} descriptor */
const isTerminal = descriptor => process.env.TERM !== 'dumb' && require('node:tty').isatty(descriptor);

const thread = startThread({ words: process.argv.slice(2), terminals: [1, 2].filter(isTerminal) });
thread.on('message', ({ descriptor, bytes, status }) => {
  if (bytes) (descriptor === 1 ? process.stdout : process.stderr).write(bytes);
  else process.exitCode = status;
});
thread.on('error', error => {
  console.error(`predict-order: ${error.message}`);
  process.exit(BAD_INPUT);
});
