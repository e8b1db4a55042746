const { configs } = require('@eslint/js');

const GLOBALS = ['Buffer', 'TextDecoder', 'TextEncoder', 'console', 'performance', 'process'];

module.exports = [
  configs.recommended,
  {
    languageOptions: { globals: Object.fromEntries(GLOBALS.map((name) => [name, 'readonly'])) },
    rules: {
      'curly': 'error',
      'eqeqeq': 'error',
      'max-lines-per-function': ['error', { max: 120, skipComments: true }],
      'no-shadow': 'error',
      'prefer-const': 'error',
      'semi': 'error',
    },
  },
  { files: ['resources/**'], rules: { 'max-len': ['error', 120] } },
];
