#!/usr/bin/env node
'use strict';
const { startThread } = require('../lib/thread.cjs');

const BAD_INPUT = 2;

/** @param {number} descriptor */
const isTerminal = descriptor => process.env.TERM !== 'dumb' && require('node:tty').isatty(descriptor);

const thread = startThread({ words: process.argv.slice(2), color: isTerminal(1), progress: isTerminal(2) });
thread.on('message', status => process.exit(status));
thread.on('error', error => {
  console.error(`predict-order: ${error.message}`);
  process.exit(BAD_INPUT);
});
