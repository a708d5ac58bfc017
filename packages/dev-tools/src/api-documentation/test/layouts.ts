const lines = (text) =>
  text
    .trim()
    .split(/\s*[\n,]\s*/)
    .toSorted();
const ESM = { 'package.json': { type: 'module' } };

/** Small apps that really start, laid out as each framework's starters are, with the routes that they serve. */
export const LAYOUTS = {
  'express from lists': {
    entry: 'src/app.js',
    files: {
      'package.json': {},
      'src/app.js': `const express = require('express'); const { API } = require('./paths');
        const app = express();
        app.use(express.json()); app.use(\`\${API.root}/v1\`, require('./routes'));
        for (const [name, router] of Object.entries({ a: require('./crud')('cats'), b: require('./crud')('dogs') }))
          app.use('/' + name, router);
        require('./health')(app, '/up');
        module.exports = app;`,
      'src/paths.js': "exports.API = Object.freeze({ root: process.env.API_ROOT || '/api' });",
      'src/health.js': `module.exports = function (target, path) {
        ['get', 'head'].forEach((verb) => target[verb](path, (req, res) => res.end())); };`,
      'src/crud.js': `const { Router } = require('express');
        module.exports = (name) => Router().get(\`/\${name}\`, () => {}).delete(\`/\${name}/:id\`, () => {});`,
      'src/routes/index.js': `const router = require('express').Router();
        const usual = [{ path: '/auth', route: require('./auth') }, { path: '/users', route: require('./users') }];
        const extra = []; extra.push({ path: '/old', route: require('./auth'), isOff: true });
        usual.forEach((each) => { router.use(each.path, each.route); });
        for (let i = 0; i < extra.length; i++) { if (extra[i].isOff) continue; router.use(extra[i].path, extra[i].route); }
        module.exports = router;`,
      'src/routes/auth.js': "module.exports = require('express').Router().post(['/in', '/out'], () => {});",
      'src/routes/users.js': `const router = require('express').Router(); const h = () => {};
        router.route('/').get(h).post(h); router.route('/:userId').patch(h, h); module.exports = router;`,
    },
    routes: lines(`POST /api/v1/auth/in, POST /api/v1/auth/out, GET /api/v1/users, POST /api/v1/users
      PATCH /api/v1/users/:userId, GET /a/cats, DELETE /a/cats/:id, GET /b/dogs, DELETE /b/dogs/:id, GET /up, HEAD /up`),
  },

  'express from classes and a folder': {
    entry: 'src/server.ts',
    files: {
      ...ESM,
      'tsconfig.json': { compilerOptions: { paths: { '@routes/*': ['./src/routes/*'] } } },
      'src/server.ts': `import { App } from './app.js'; import { UserRoute } from '@routes/users';
        const app = new App([new UserRoute()]); await app.load(); export default app.app;`,
      'src/app.ts': `import express from 'express'; import fs from 'node:fs'; import path from 'node:path';
        import { fileURLToPath } from 'node:url';
        const here = path.dirname(fileURLToPath(import.meta.url));
        export class App {
          app: express.Application;
          constructor(private routes) { this.app = express(); this.mount(); }
          private mount() { this.routes.forEach((route) => this.app.use('/', route.router)); }
          async load() {
            for (const file of fs.readdirSync(path.join(here, 'pages')).filter((name) => name.endsWith('.ts')))
              this.app.use(\`/\${file.replace(/\\.ts$/, '')}\`, (await import(\`./pages/\${file}\`)).default);
          }
        }`,
      'src/routes/base.ts': `import { Router } from 'express'; export enum Paths { Users = '/users' }
        export abstract class Base { router = Router(); constructor(public path: string) {} }`,
      'src/routes/users.ts': `import { Base, Paths } from './base.js';
        export class UserRoute extends Base {
          constructor() { super(Paths.Users); this.router.get(\`\${this.path}/:id\`, this.show.bind(this)); }
          show(req, res) { res.end(); }
        }`,
      'src/pages/about.ts':
        "import { Router } from 'express'; export default Router().get('/team', () => {});",
      'src/pages/README.md': '',
    },
    routes: lines('GET /users/:id, GET /about/team'),
  },

  'fastify by autoload': {
    entry: 'app.js',
    files: {
      ...ESM,
      'app.js': `import path from 'node:path'; import autoload from '@fastify/autoload';
        export default async function (fastify, opts) {
          fastify.register(autoload, { dir: path.join(import.meta.dirname, 'plugins'), options: { ...opts } });
          fastify.register(autoload, {
            dir: path.join(import.meta.dirname, 'routes'), options: { prefix: '/api' },
            routeParams: true, autoHooks: true, ignorePattern: /draft/, ignoreFilter: (file) => file.endsWith('.off.js'),
          });
          fastify.register(autoload, { dir: path.join(import.meta.dirname, 'flat'), dirNameRoutePrefix: false });
          fastify.register(async (scope) => { scope.register(import('./by-hand.js'), { prefix: '/b' }); }, { prefix: '/a' });
        }`,
      'by-hand.js':
        "export default (f, _options, done) => { f.withTypeProvider().route({ method: ['PUT', 'PATCH'], url: '/:id', handler() {} }); done(); };",
      'plugins/deep/health.js': `import fp from 'fastify-plugin'; export default fp(async (f) => { f.get('/health', () => 1); });`,
      'flat/inner/ping.js': "export default async (f) => { f.get('/ping', () => 1); };",
      'routes/root.js': "export default async (f) => { f.get('/', () => 1); };",
      'routes/draft.js': "export default async (f) => { f.get('/draft', () => 1); };",
      'routes/x.off.js': "export default async (f) => { f.get('/off', () => 1); };",
      'routes/autohooks.js': "export default async (f) => { f.addHook('onRequest', async () => {}); };",
      'routes/users/index.js': "export default async (f) => { f.post('/', { schema: {} }, () => 1); };",
      'routes/users/helper.js': 'export default (a) => a;',
      'routes/users/_id/posts.js': "export default async (f) => { f.get('/posts', { handler: () => 1 }); };",
      'routes/misc/named.js':
        "export const autoPrefix = '/named'; export default async (f) => { f.get('/', () => 1); };",
      'routes/misc/free.js':
        "export const prefixOverride = '/free'; export default async (f) => { f.get('/', () => 1); };",
      'routes/misc/object.cjs': "module.exports = { method: 'DELETE', url: '/all', handler() {} };",
    },
    routes: lines(`GET /health, GET /ping, GET /api, POST /api/users, GET /api/users/:id/posts, GET /api/named
      GET /free, DELETE /api/misc/all, PUT /a/b/:id, PATCH /a/b/:id`),
  },

  'hono with zod-openapi and factories': {
    entry: 'src/app.ts',
    files: {
      ...ESM,
      'tsconfig.json': { compilerOptions: { paths: { '@/*': ['./src/*'] } } },
      'src/app.ts': `import createApp from '@/lib/create'; import tasks from '@/tasks'; import { books, notes } from './more';
        const app = createApp(); app.doc('/doc', { openapi: '3.0.0' });
        const routes = [tasks, notes] as const; routes.forEach((route) => { app.route('/', route); });
        app.basePath('/v2').route('/books', books).on(['PUT', 'PATCH'], '/x', (c) => c.text(''));
        export default app;`,
      'src/lib/create.ts': `import { OpenAPIHono } from '@hono/zod-openapi';
        export function createRouter() { return new OpenAPIHono<{}>({ strict: false }); }
        export default function createApp() { const app = createRouter().basePath('/api'); app.notFound((c) => c.text('')); return app; }`,
      'src/tasks/index.ts': `import { createRouter } from '@/lib/create'; import * as routes from './routes';
        export default createRouter().openapi(routes.list, (c) => c.json([])).openapi(routes.patch, (c) => c.json({}));`,
      'src/tasks/routes.ts': `import { createRoute, z } from '@hono/zod-openapi'; const GONE = 410;
        export const list = createRoute({ path: '/tasks', method: 'get', request: { query: z.object({ page: z.string() }) }, responses: {} });
        export const patch = createRoute({ path: '/tasks/{id}', method: 'patch', summary: 'Change a task',
          request: { body: { content: { 'application/json': { schema: z.object({ done: z.boolean() }).partial() } } } },
          responses: { 200: { description: '' }, [GONE]: { description: '' } } });`,
      'src/more.ts': `import { Hono } from 'hono'; import { createFactory } from 'hono/factory';
        const factory = createFactory();
        export const books = new Hono().get('/:id', (c) => c.text('')).delete((c) => c.text(''));
        export const notes = factory.createApp().basePath('/notes').post('/', ...factory.createHandlers((c) => c.text('')));`,
    },
    routes: lines(`GET /api/doc, GET /api/tasks, PATCH /api/tasks/:id, POST /api/notes, GET /api/v2/books/:id
      DELETE /api/v2/books/:id, PUT /api/v2/x, PATCH /api/v2/x`),
  },

  'nest with a prefix, versions and module paths': {
    entry: 'src/main.ts',
    files: {
      ...ESM,
      'tsconfig.json': { compilerOptions: { experimentalDecorators: true } },
      'src/main.ts': `import { RequestMethod, VersioningType } from '@nestjs/common'; import { NestFactory } from '@nestjs/core';
        import { AppModule } from './app.module'; import { Home } from './controllers';
        async function bootstrap() {
          const app = await NestFactory.create(AppModule, { logger: false });
          app.setGlobalPrefix(process.env.API_PREFIX ?? 'api', { exclude: ['/', { path: 'cats/:id', method: RequestMethod.DELETE }] });
          app.enableVersioning({ type: VersioningType.URI, defaultVersion: '1' });
          app.get(Home); app.get(AppModule, { strict: false });
          return app.init();
        }
        export default await bootstrap();`,
      'src/app.module.ts': `import { Module } from '@nestjs/common'; import { RouterModule } from '@nestjs/core';
        import { Cats, Home, Stats } from './controllers';
        @Module({}) class StatsModule { static register() { return { module: StatsModule, controllers: [] }; } }
        @Module({ controllers: [Stats] }) class AdminModule {}
        @Module({
          imports: [AdminModule, StatsModule.register(), RouterModule.register([{ path: 'admin', children: [{ path: 'x', module: AdminModule }] }])],
          controllers: [Home, Cats],
        }) export class AppModule {}`,
      'src/controllers.ts': `import { applyDecorators, Body, Controller, Delete, Get, HttpCode, HttpStatus, Post, Version, VERSION_NEUTRAL } from '@nestjs/common';
        class NewCat { name: string; age?: number }
        const Shown = (path) => applyDecorators(Get(path));
        class Listing { @Get('count') count() {} }
        @Controller({ version: VERSION_NEUTRAL }) export class Home { @Get() home() {} }
        @Controller({ path: 'cats', version: ['1', '2'] }) export class Cats {
          @Post() @Version('3') add(@Body() cat: NewCat) {}
          @Delete(':id') @HttpCode(HttpStatus.NO_CONTENT) remove() {}
        }
        @Controller('stats') export class Stats extends Listing { @Shown('today') today() {} }`,
    },
    routes: lines(`GET /, POST /api/v3/cats, DELETE /v1/cats/:id, DELETE /v2/cats/:id
      GET /api/v1/admin/x/stats/count, GET /api/v1/admin/x/stats/today`),
  },
};
