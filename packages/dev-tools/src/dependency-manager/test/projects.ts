const all = (names) => Object.fromEntries(names.split(' ').map((name) => [name, '1']));

/** Projects that use packages in the ways that tools do, with the peers that those state and what is left idle. */
export const PROJECTS = {
  'storybook and eslint': {
    files: {
      'package.json': {
        main: 'src/index.tsx',
        scripts: { lint: 'eslint .', stories: 'storybook dev', test: 'jest', types: 'tsc' },
        dependencies: all('react react-dom @mui/material @emotion/react @emotion/styled left-pad'),
        devDependencies: all(
          'storybook @storybook/react-vite @storybook/addon-a11y @storybook/addon-links typescript eslint @typescript-eslint/parser @typescript-eslint/eslint-plugin eslint-plugin-import eslint-plugin-unicorn eslint-config-prettier eslint-import-resolver-typescript jest jest-environment-jsdom',
        ),
      },
      '.storybook/main.ts':
        "export default { addons: ['@storybook/addon-a11y'], framework: { name: '@storybook/react-vite' } };",
      '.eslintrc.cjs': `module.exports = { parser: '@typescript-eslint/parser',
        extends: ['plugin:@typescript-eslint/recommended', 'plugin:import/errors', 'prettier'],
        settings: { 'import/resolver': { typescript: {} } } };`,
      'jest.config.json': { testEnvironment: 'jsdom' },
      'src/index.tsx': "import { Button } from '@mui/material'; export default <Button />;",
    },
    installed: {
      '@mui/material': { peerDependencies: all('react react-dom @emotion/react @emotion/styled') },
      eslint: { bin: { eslint: 'cli.js' } },
      jest: { bin: { jest: 'cli.js' } },
      storybook: { bin: { storybook: 'cli.js' } },
      typescript: { bin: { tsc: 'tsc.js' } },
    },
    unused: ['@storybook/addon-links', 'eslint-plugin-unicorn', 'left-pad'],
  },
  nest: {
    files: {
      'package.json': {
        main: 'src/main.ts',
        scripts: { build: 'nest build', types: 'tsc' },
        dependencies: all(
          '@nestjs/common @nestjs/core @nestjs/platform-express @nestjs/typeorm typeorm pg reflect-metadata rxjs moment',
        ),
        devDependencies: all('@nestjs/cli typescript @types/moment'),
      },
      'src/main.ts': "import '@nestjs/core'; import '@nestjs/typeorm';",
    },
    installed: {
      '@nestjs/core': {
        peerDependencies: all('@nestjs/common @nestjs/platform-express reflect-metadata rxjs'),
      },
      '@nestjs/typeorm': { peerDependencies: all('typeorm') },
      '@nestjs/cli': { bin: { nest: 'nest.js' } },
      typeorm: { peerDependencies: all('pg') },
      typescript: { bin: { tsc: 'tsc.js' } },
    },
    unused: ['@types/moment', 'moment'],
  },
};

const entriesOf = ({ files, installed }) =>
  Object.keys({ ...files['package.json'].dependencies, ...files['package.json'].devDependencies }).map(
    (name) => [`node_modules/${name}`, { name, version: '1.0.0', ...installed[name] }],
  );

export const nodeModulesOf = (project) =>
  Object.fromEntries(entriesOf(project).map(([path, manifest]) => [`${path}/package.json`, manifest]));

export const lockfileOf = (project) => ({
  'package-lock.json': { packages: Object.fromEntries(entriesOf(project)) },
});
