'use strict';

const vscode = require('vscode');
const { LanguageClient } = require('vscode-languageclient/node');

let client;

exports.activate = () => {
  const launcher = vscode.workspace.getConfiguration('predictOrder').get('path');
  // On Windows the launcher is a .cmd file, which only a shell can start.
  const shell = process.platform === 'win32';
  const server = {
    command: shell && launcher.includes(' ') ? `"${launcher}"` : launcher,
    args: ['lsp', '--lang', vscode.env.language.startsWith('zh') ? 'zh' : 'en'],
    options: { shell },
  };
  client = new LanguageClient('predictOrder', 'predict-order', server, {
    documentSelector: ['javascript', 'javascriptreact', 'typescript', 'typescriptreact', 'html']
      .flatMap(language => ['file', 'untitled'].map(scheme => ({ language, scheme }))),
    synchronize: { configurationSection: 'predictOrder' },
  });
  return client.start();
};

exports.deactivate = () => client?.stop();
