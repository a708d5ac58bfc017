export type Files = Record<string, string>;

export interface Template {
  description: string;
  /** Merged into package.json. */
  scripts: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies: Record<string, string>;
  files: (name: string) => Files;
}

export const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

export const TOOLING = { typescript: '^7.1.2', vitest: '^4.1.12' };

/** What the templates that run on Node share. */
export const onNode = {
  scripts: {
    dev: 'tsx watch src/index.ts',
    build: 'tsc -p tsconfig.build.json',
    start: 'node dist/index.js',
    test: 'vitest run',
    typecheck: 'tsc --noEmit',
  },
  devDependencies: { ...TOOLING, '@types/node': '^20.19.0', tsx: '^4.23.18' },
  configs: {
    'tsconfig.json': json({
      compilerOptions: {
        target: 'es2023',
        module: 'nodenext',
        types: ['node'],
        strict: true,
        skipLibCheck: true,
        rootDir: 'src',
        outDir: 'dist',
      },
      include: ['src'],
    }),
    'tsconfig.build.json': json({ extends: './tsconfig.json', exclude: ['src/**/*.test.ts'] }),
  },
};
