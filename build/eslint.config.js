import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import { ROOT } from './bundle.js';
import unplayedGenerator from './unplayed-generator.js';

export default defineConfig(
  globalIgnores(['dist', 'release', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    files: ['{shared,electron,renderer}/**/*.ts'],
    ignores: ['**/*.svelte.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: ROOT } },
    plugins: { warledger: { rules: { 'unplayed-generator': unplayedGenerator } } },
    rules: {
      'warledger/unplayed-generator': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  // svelte-check does the typed checking of components.
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'no-undef': 'off' },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['tests/bench/probe.js'], languageOptions: { globals: globals.browser } },
  {
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', 300],
      // These break input focus in Electron, or throw.
      'no-alert': 'error',
      // Every step is a generator, even one that asks nothing.
      'require-yield': 'off',
      // Documents are records keyed by id.
      '@typescript-eslint/no-dynamic-delete': 'off',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', varsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['shared/**'],
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer', 'crypto', 'fetch', 'performance'],
      'no-restricted-syntax': [
        'error',
        {
          selector: [
            'MemberExpression[object.name="Math"][property.name="random"]',
            'MemberExpression[object.name="Date"][property.name="now"]',
            'NewExpression[callee.name="Date"][arguments.length=0]',
          ].join(),
          message: 'shared/ has no clock or randomness of its own. Take it as a parameter.',
        },
      ],
    },
  },
);
