/** Commands, file types and settings that call for a package without naming it. */
const SIGNS: Record<string, string[]> = {
  typescript: ['tsc', 'tsconfig.json', '*.ts', '*.tsx'],
  tslib: ['importHelpers'],
  react: ['*.jsx', '*.tsx'],
  vue: ['*.vue'],
  svelte: ['*.svelte'],
  astro: ['*.astro'],
  sass: ['*.scss', '*.sass'],
  'sass-embedded': ['*.scss', '*.sass'],
  'node-sass': ['*.scss', '*.sass'],
  less: ['*.less'],
  stylus: ['*.styl', '*.stylus'],
  pug: ['*.pug'],
  ejs: ['*.ejs'],
  hbs: ['*.hbs'],
  prisma: ['*.prisma'],
  '@prisma/client': ['*.prisma'],
  'core-js': ['useBuiltIns', 'corejs'],
  '@angular/cli': ['ng'],
  '@angular/compiler-cli': ['ngc'],
  '@biomejs/biome': ['biome.json', 'biome.jsonc'],
  '@changesets/cli': ['changeset'],
  '@graphql-codegen/cli': ['graphql-codegen'],
  '@playwright/test': ['playwright'],
  '@sveltejs/kit': ['svelte-kit'],
  '@sveltejs/package': ['svelte-package'],
  '@vitest/coverage-v8': ['coverage'],
  '@vitest/coverage-istanbul': ['istanbul'],
  '@vitest/ui': ['ui'],
  '@vue/cli-service': ['vue-cli-service'],
  '@nestjs/cli': ['nest'],
  '@nestjs/schematics': ['nest'],
  '@swc/core': ['swc', '.swcrc'],
  commitizen: ['cz', 'git-cz'],
  'dependency-cruiser': ['depcruise'],
  'npm-check-updates': ['ncu'],
  'npm-run-all': ['run-s', 'run-p'],
  'npm-run-all2': ['run-s', 'run-p', 'npm-run-all'],
  'start-server-and-test': ['start-test', 'server-test'],
  'ts-node': ['ts-node-esm', 'typeorm-ts-node-commonjs', 'typeorm-ts-node-esm', 'jest.config.ts'],
  'webpack-dev-server': ['devServer', 'serve'],
  jiti: ['eslint.config.ts', 'eslint.config.mts'],
  husky: ['pre-commit', 'commit-msg', 'pre-push'],
};

/** Packages that a tool loads unasked. Each pair is the guest, and the host that has to be in use. */
const GUESTS: [guest: RegExp, host: RegExp][] = [
  [/^(karma-|jasmine-core$)/, /^(karma|@angular\/cli)$/],
  [/^grunt-/, /^(load-grunt-tasks|jit-grunt)$/],
  [/^gulp-/, /^gulp-load-plugins$/],
  [/^hexo-/, /^hexo$/],
  [/^@vue\/cli-plugin-/, /^@vue\/cli-service$/],
  [/^@parcel\//, /^parcel$/],
  [/^@strapi\/(plugin|provider)-/, /^@strapi\/strapi$/],
  [
    /^@iconify(-json\/|\/json$)/,
    /^(unplugin-icons|unocss|@nuxt\/(icon|ui)|astro-icon|@iconify\/tailwind\d?)$/,
  ],
  [/^@semantic-release\/(commit-analyzer|release-notes-generator|npm|github)$/, /^semantic-release$/],
  [/^@size-limit\//, /^size-limit$/],
  [/^@babel\/runtime/, /^(@babel\/plugin-transform-runtime|react-native)$/],
  [/^postinstall-postinstall$/, /^patch-package$/],
  [/^@types\/express-serve-static-core$/, /^express$/],
  [/^babel-jest$/, /^jest$/],
  [/^webpack-cli$/, /^webpack$/],
  [/^sharp$/, /^(next|astro)$/],
  [/^@astrojs\/check$/, /^astro$/],
  [/^(bufferutil|utf-8-validate)$/, /^(ws|socket\.io)$/],
  [/^(pg|pg-hstore|mysql2?|mariadb|(better-)?sqlite3|tedious|mssql|oracledb)$/, /^(sequelize|typeorm|knex)$/],
  [/^@types\/(express|multer)$/, /^@nestjs\/platform-express$/],
];

/** The usual peers of popular packages, for a project that neither is installed nor has them in its lockfile. */
const PEERS: [guest: RegExp, host: RegExp][] = [
  [/^react(-dom)?$/, /(^|[/@-])react($|[/-])|^(next|gatsby|expo|antd|@mui\/.*|@docusaurus\/core)$/],
  [
    /^(reflect-metadata|rxjs|class-(validator|transformer)|@nestjs\/(common|core|platform-express))$/,
    /^@nestjs\//,
  ],
  [/^reflect-metadata$/, /^(typeorm|inversify|tsyringe|type-graphql|sequelize-typescript)$/],
  [
    /^(rxjs|zone\.js|tslib|@angular\/(common|compiler(-cli)?|animations|forms|cdk|platform-browser))$/,
    /^@angular/,
  ],
  [/^@emotion\/(react|styled)$|^framer-motion$/, /^@(mui|chakra-ui)\//],
  [/^@babel\/core$/, /babel/],
  [/^(postcss|autoprefixer)$/, /^(tailwindcss|autoprefixer|stylelint|cssnano)$/],
  [/^@swc\/core$/, /swc/],
  [/^graphql$/, /apollo|^(urql|mercurius)$/],
  [/^webpack$/, /-loader$/],
  [/^vite$/, /^(vitest|@vitejs\/.*|@sveltejs\/kit)$/],
  [/^(vue|vue-router|@vue\/compiler-sfc|vue-template-compiler)$/, /^(nuxt|vitepress|@vue\/cli-service)$/],
  [/^@testing-library\/dom$/, /^@testing-library\//],
  [/^@typescript-eslint\/(parser|eslint-plugin)$/, /^@typescript-eslint\/|eslint-config-.*typescript/],
  [/^eslint-plugin-(import|react|react-hooks|jsx-a11y|n|node|promise|vue)$/, /eslint-config-(?!prettier)/],
  [/^storybook$|^@storybook\/(react|vue3|svelte|blocks|test)$/, /^@storybook\//],
  [
    /^react-native-(screens|safe-area-context|gesture-handler|reanimated)$/,
    /^(@react-navigation\/|expo-router$)/,
  ],
  [/^@popperjs\/core$|^(popper\.js|jquery)$/, /^bootstrap$/],
  [/^chart\.js$/, /chartjs/],
  [/^@fortawesome\/fontawesome-svg-core$/, /^@fortawesome\//],
  [/^@opentelemetry\/api$/, /^@opentelemetry\//],
  [/^@tiptap\/(core|pm)$/, /^@tiptap\//],
];

const PLUGIN_PART =
  /(eslint|babel|stylelint|prettier|commitlint|jest|vite|gatsby|typedoc|docusaurus|remark)-(plugin|preset|config|environment|import-resolver|formatter|runner|theme)-?/;

/** The words by which a script or a config may call for a package. */
export function signsOf(name: string): string[] {
  const signs = Object.hasOwn(SIGNS, name) ? (SIGNS[name] ?? []) : [];
  // A config says `react` for `eslint-plugin-react`, and `@scope` for `@scope/eslint-plugin`.
  const short = name
    .replace(PLUGIN_PART, '')
    .replace(/^(@babel\/)(preset|plugin)-/, '$1')
    .replace(/^@graphql-codegen\/(.*?)(-preset)?$/, '$1')
    .replace(/\/$/, '');
  return [name, short, ...signs];
}

/** What a package's command is likely to be called, where nothing says: `nx` for `@nx/cli`, `tool` for `@a/tool`. */
export function likelyCommandsOf(name: string): string[] {
  const bare = name.replace(/[-/]cli$/, '');
  return [bare.replace(/^@(.*\/)?/, ''), bare.replace(/^@/, '').replace('/', '-')];
}

const pairs = (rules: [RegExp, RegExp][], guest: string, host: string) =>
  rules.some(([isGuest, isHost]) => isGuest.test(guest) && isHost.test(host));

export const isLoadedBy = (guest: string, host: string) => pairs(GUESTS, guest, host);

/** By the table, or by name: `typeorm` for `@nestjs/typeorm`, and `jest` for `ts-jest`. */
export function isLikelyPeerOf(guest: string, host: string): boolean {
  const spaced = (name: string) => `-${name.replaceAll(/[@/.]/g, '-')}-`;
  const isNamedAfter = !host.startsWith('@types/') && spaced(host).includes(spaced(guest));
  return isNamedAfter || pairs(PEERS, guest, host);
}
