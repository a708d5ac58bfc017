import { expect, it } from 'vitest';
import { openWorkbench } from '../shared/syntax/test/workbench.ts';
import { apiDocumentation } from './index.ts';
import { LAYOUTS } from './test/layouts.ts';

const { tutti, write } = await openWorkbench([apiDocumentation]);
for (const [name, { files }] of Object.entries(LAYOUTS)) await write(name, files);

async function look(filePath, files = {}) {
  await write(filePath, files);
  const { endpoints, skipped } = await tutti.call('extract-endpoints', { filePath });
  return {
    endpoints,
    routes: endpoints.map(({ method, path }) => `${method} ${path}`).toSorted(),
    gaps: skipped.map(({ file, reason }) => `${file}: ${reason}`),
  };
}

it.each(Object.keys(LAYOUTS))('finds every route of %s, from the folder or the entry', async (name) => {
  const { entry, routes } = LAYOUTS[name];

  expect((await look(name)).routes).toEqual(routes);
  expect((await look(`${name}/${entry}`)).routes).toEqual(routes);
});

it('takes statuses and fields from decorators and schemas', async () => {
  const nest = await look('nest with a prefix, versions and module paths');
  const hono = await look('hono with zod-openapi and factories');
  const at = ({ endpoints }, path) => endpoints.find((each) => each.path === path);

  expect(at(nest, '/v1/cats/:id').statuses).toEqual([204]);
  expect(at(nest, '/api/v3/cats')).toMatchObject({ statuses: [201], body: ['name', 'age'] });
  expect(at(hono, '/api/tasks').query).toEqual(['page']);
  expect(at(hono, '/api/tasks/:id')).toMatchObject({
    summary: 'Change a task',
    body: ['done'],
    statuses: [200, 410],
  });
  expect(hono.gaps).toEqual([]);
});

it('tells each status that a handler answers with, and takes no answer for a request body', async () => {
  const { endpoints } = await look('answers', {
    'app.js': `import express from 'express'; import Fastify from 'fastify'; import { Hono } from 'hono'; import Router from '@koa/router';
      express()
        .get('/a', (req, res) => { if (!found) return res.status(404).end(); res.type('json').send(found); })
        .post('/b', (req, res) => { res.status(201); res.json(made); })
        .get('/c', (req, res) => (moved ? res.redirect(301, '/a') : res.redirect('/b')))
        .get('/d', (req, res) => answer(res));
      Fastify()
        .get('/e', async (request, reply) => { if (!found) return reply.notFound(); return found; })
        .post('/f', async (request, reply) => { reply.code(202); return {}; });
      new Hono()
        .delete('/g', (c) => c.body(null, 204))
        .post('/h', async (c) => { const { name } = await c.req.json(); return c.json({ name }, 201); });
      new Router()
        .get('/i', (ctx) => { if (!found) ctx.throw(410); ctx.body = found; })
        .post('/j', (ctx) => { ctx.body = make(ctx.request.body.name); ctx.status = 201; });`,
  });

  expect(endpoints.map(({ path, statuses, body }) => [path, statuses, body])).toEqual([
    ['/a', [200, 404], undefined],
    ['/b', [201], undefined],
    ['/c', [301, 302], undefined],
    ['/d', undefined, undefined],
    ['/e', [200, 404], undefined],
    ['/f', [202], undefined],
    ['/g', [204], undefined],
    ['/h', [201], ['name']],
    ['/i', [200, 410], undefined],
    ['/j', [201], ['name']],
  ]);
});

it('follows a schema or a class that is derived from another', async () => {
  const { endpoints, gaps } = await look('derived', {
    'app.ts': `import { Hono } from 'hono'; import { NestFactory } from '@nestjs/core';
      const pets = pgTable('pets', { id: serial(), name: text(), age: integer() });
      const Pet = createInsertSchema(pets).omit({ id: true });
      const checked = (schemas) => (c, next) => next();
      new Hono()
        .post('/a', zValidator('json', Pet.partial()), h)
        .post('/b', zValidator('json', Type.Pick(Pet, ['age'])), h)
        .post('/c', checked({ body: Joi.object().keys({ tag: Joi.string() }) }), h)
        .post('/d', zValidator('json', z.array(Pet)), h);
      export const forTests = (router) => new Hono().route('/', router);
      class NewPet { name: string; age: number }
      class Change extends PartialType(OmitType(NewPet, ['age'] as const)) { note: string }
      @Controller() class Pets { @Patch('e') change(@Body() change: Change) {} }
      @Module({ controllers: [Pets] }) class Root {} NestFactory.create(Root);`,
  });

  expect(endpoints.map(({ body }) => body)).toEqual([
    ['name', 'age'],
    ['age'],
    ['tag'],
    [],
    ['note', 'name'],
  ]);
  expect(gaps).toEqual([]);
});

it("takes a setting's default for a prefix, and says so", async () => {
  const { routes, gaps } = await look('setting', {
    'app.config.ts': "export default registerAs('app', () => ({ apiPrefix: process.env.PREFIX || 'api' }));",
    'main.ts': `import { NestFactory } from '@nestjs/core';
      @Controller('a') class A { @Get() a() {} } @Module({ controllers: [A] }) class Root {}
      const app = await NestFactory.create(Root); app.setGlobalPrefix(app.get(Config).getOrThrow('app.apiPrefix'));`,
  });

  expect(routes).toEqual(['GET /api/a']);
  expect(gaps).toEqual([
    'setting/main.ts: The global prefix on line 3 depends on a setting or a condition. It was taken to be "api".',
  ]);
});

it("reads koa-route, and a router in a handler's place", async () => {
  const koa = await look('koa-route', {
    'app.js': `import Koa from 'koa'; import route from 'koa-route'; const app = new Koa();
      app.use(route.get('/pets', (ctx) => {}));
      app.use(route.del('/pets/:id', (ctx) => {}));`,
  });
  const express = await look('as-handler', {
    'app.js': `const express = require('express'); const api = express.Router();
      api.all('/pets*', express.Router().get('/pets/:id', (req, res) => {}));
      express().use('/v1', api);`,
  });

  expect(koa).toMatchObject({ routes: ['DELETE /pets/:id', 'GET /pets'], gaps: [] });
  expect(express).toMatchObject({ routes: ['GET /v1/pets/:id'], gaps: [] });
});

it('names each mount, path and framework that it cannot tell', async () => {
  const { routes, gaps } = await look('gaps', {
    'app.js': `const express = require('express'); const app = express();
      app.use('/gone', require('./gone'));
      app.use(tenant.basePath, express.Router().get('/a', h));
      app.get(/b+/, h);
      for (const file of glob.sync('*.js')) app.use(require(file));
      while (true) { const again = () => again(); again(); }`,
    'lone.js': "module.exports = require('express').Router().get('/c', h);",
    'other.js': "import Hapi from '@hapi/hapi';",
    'views.py': '',
  });

  expect(routes).toEqual(['GET /:unknownPrefix/a', 'GET /c']);
  expect(gaps).toEqual(
    [
      /app.js: What is mounted on line 2 could not be found/,
      /app.js: The prefix on line 3 is computed at run time/,
      /app.js: The path on line 4 is a regular expression/,
      /app.js: What is mounted on line 5 could not be found/,
      /lone.js: The router on line 1 is mounted nowhere/,
      /other.js: It uses @hapi\/hapi/,
      /views.py: A .py file is not parsed/,
    ].map((gap) => expect.stringMatching(gap)),
  );
});
