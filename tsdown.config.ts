import { existsSync, readdirSync } from 'node:fs';
import { defineConfig, type Rolldown } from 'tsdown';

/** These are among the root package's `dependencies` only for their types, which plugins need. */
const TYPES_ONLY = /^(zod|kysely|pino|@modelcontextprotocol\/(server|client))($|\/)/;

/** Only plugins are given zod as one object, with its messages in every language, so no start need parse those. */
const ALL_OF_ZOD =
  /[\\/]zod[\\/](index|v4[\\/](index|core[\\/]index|classic[\\/](index|external)|locales[\\/](?!en\.)[\w-]+))\.js$/;

/** What the worker loads by a developer server's name. */
const inWorker = readdirSync('packages/dev-tools/src')
  .map((server) => [`${server}/in-worker`, `packages/dev-tools/src/${server}/in-worker.ts`] as const)
  .filter(([, source]) => existsSync(source));

/** For statements as PDF. Their packages hold many more, so only these are shipped, each with its licence. */
const FONTS = {
  'dejavu-fonts-ttf': ['ttf/DejaVuSans.ttf', 'ttf/DejaVuSans-Bold.ttf'],
  '@embedpdf/fonts-sc': ['fonts/NotoSansHans-Regular.otf'],
  '@embedpdf/fonts-kr': ['fonts/NotoSansKR-Regular.otf'],
  '@expo-google-fonts/noto-sans-thai': ['400Regular/NotoSansThai_400Regular.ttf'],
  '@expo-google-fonts/noto-sans-devanagari': ['400Regular/NotoSansDevanagari_400Regular.ttf'],
};
const fonts = Object.entries(FONTS).flatMap(([name, files]) => {
  const folder = `apps/server/node_modules/${name}`;
  return [
    ...files.map((file) => ({ from: `${folder}/${file}`, to: 'dist/fonts' })),
    { from: `${folder}/LICENSE*`, to: `dist/fonts/licences/${name}` },
  ];
});

/** Node keeps each file's source, in two bytes a character if any is past Latin-1. */
const ascii: Rolldown.Plugin = {
  name: 'ascii',
  generateBundle(_options, bundle) {
    // A backslash before such a character means nothing, unless it is the second of a pair.
    const escaped = (whole: string, unit?: string) =>
      unit ? `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}` : whole;
    for (const file of Object.values(bundle))
      if (file.type === 'chunk') file.code = file.code.replaceAll(/\\\\|\\?([\u0080-\uffff])/g, escaped);
  },
};

// All is bundled but the other `dependencies`, which are native or load files of their own.
export default defineConfig({
  entry: {
    tutti: 'apps/server/src/main.ts',
    worker: 'packages/dev-tools/src/worker.ts',
    ...Object.fromEntries(inWorker),
    'reader-thread': 'packages/store/src/engines/reader-thread.js',
    'pdf-thread': 'apps/server/src/statements/pdf-thread.ts',
    index: 'apps/server/src/exports/index.ts',
    testing: 'apps/server/src/exports/testing.ts',
    'plugin-hooks': 'apps/server/src/plugins/hooks.ts',
  },
  copy: fonts,
  plugins: [ascii],
  outputOptions: {
    comments: { legal: true, jsdoc: false, annotation: false },
    codeSplitting: {
      includeDependenciesRecursively: false,
      groups: [{ name: 'all-of-zod', test: ALL_OF_ZOD }],
    },
  },
  dts: false,
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  // jsonc-parser's `main` is a UMD file whose requires no bundler can follow.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  deps: {
    onlyBundle: false,
    alwaysBundle: [TYPES_ONLY],
    neverBundle: ['pg-native', 'bufferutil', 'utf-8-validate'],
  },
});
