import js from '@eslint/js';

const markupSinks = ['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'setHTMLUnsafe', 'createContextualFragment'];

export default [
  { ignores: ['build/', 'dist/'] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      // The type checker knows the browser's globals, and reports any other name.
      'no-undef': 'off',
      'no-restricted-properties': [
        'error',
        ...markupSinks.map(property => ({ property, message: 'Text from a UI is data: use textContent.' })),
      ],
      'no-eval': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      eqeqeq: 'error',
      'max-len': ['error', { code: 120 }],
      quotes: ['error', 'single', { avoidEscape: true }],
      semi: 'error',
    },
  },
];
