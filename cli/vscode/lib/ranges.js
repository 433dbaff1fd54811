'use strict';

const vscode = require('vscode');

/** @param {import('./types').Position} position */
const toPosition = position => new vscode.Position(position.line, position.character);

/** @param {import('./types').Range} range */
const toRange = range => new vscode.Range(toPosition(range.start), toPosition(range.end));

module.exports = { toPosition, toRange };
