'use strict';

const js = require('@eslint/js');
const globals = require('globals');

// Paths count from the repository's root, where "npm run lint" starts ESLint.
module.exports = [
  js.configs.recommended,
  {
    languageOptions: { sourceType: 'commonjs', globals: globals.node },
    rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' },
  },
  {
    // The page's scripts share one global scope, whose names tsc checks across the files.
    files: ['cli/src/main/resources/stepper/*.js', 'cli/javascript/playground/*.js'],
    languageOptions: { sourceType: 'script' },
    rules: { 'no-undef': 'off', 'no-unused-vars': ['error', { vars: 'local' }] },
  },
];
