import { onNode, type Template } from './template.ts';

export const nodeTypescript: Template = {
  description: 'A Node program in strict TypeScript, tested with Vitest.',
  scripts: onNode.scripts,
  devDependencies: onNode.devDependencies,
  files: () => ({
    ...onNode.configs,
    'src/index.ts': `import { greet } from './greet.js';

console.log(greet(process.argv[2]));
`,
    'src/greet.ts': `export function greet(name = 'world'): string {
  return \`Hello, \${name}!\`;
}
`,
    'src/greet.test.ts': `import { expect, it } from 'vitest';
import { greet } from './greet.js';

it('greets by name, or else the world', () => {
  expect(greet('Ada')).toBe('Hello, Ada!');
  expect(greet()).toBe('Hello, world!');
});
`,
  }),
};
