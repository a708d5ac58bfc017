import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, it } from 'vitest';
import { openWorkbench } from '../shared/syntax/test/workbench.ts';
import { apiDocumentation } from './index.ts';

const { tutti, write } = await openWorkbench([apiDocumentation]);
const routesIn = async (filePath) =>
  (await tutti.call('extract-endpoints', { filePath })).endpoints
    .map(({ method, path }) => `${method} ${path}`)
    .toSorted();

const APPS = {
  express: [
    {
      'app.ts': `import express from 'express'; import axios from 'axios'; import { users } from './routes/index.js';
        const app = express(); const api = express.Router(); const V1 = '/v1';
        // app.get('/old', handle);
        app.get('env'); axios.get('/not-a-route', {}); new Map().get('/a');
        app.use(\`/api\${V1}\`, auth, api); api.use('/users', users); app.use('/admin', require('./admin')());`,
      'routes/index.ts': "export { default as users } from './users';",
      'routes/users.ts': `import { Router } from 'express'; const r = Router();
        r.post(
          '/',
          (req, res) => { const { name } = req.body; res.status(201).json(req.query.dry); });
        r.route('/:id').get(show).delete(remove);
        export default r;`,
      'admin.js':
        "module.exports = () => { const x = require('express').Router(); x.get(['/a', '/b/:c?'], h); return x; };",
    },
    [
      'DELETE /api/v1/users/:id',
      'GET /admin/a',
      'GET /admin/b/:c?',
      'GET /api/v1/users/:id',
      'POST /api/v1/users',
    ],
  ],
  fastify: [
    {
      'app.ts':
        "import Fastify from 'fastify'; const f = Fastify(); f.register(import('./pets.ts'), { prefix: '/pets' });",
      'pets.ts':
        "export default async function (scope) { scope.get('/', h); scope.route({ method: ['PUT', 'PATCH'], url: '/:id', handler }); }",
    },
    ['GET /pets', 'PATCH /pets/:id', 'PUT /pets/:id'],
  ],
  hono: [
    {
      'app.ts':
        "import { Hono } from 'hono'; import { books } from './books'; new Hono().basePath('/api').route('/books', books);",
      'books.ts':
        "import { Hono } from 'hono'; export const books = new Hono().get('/', h).post('/:id{[0-9]+}', h);",
    },
    ['GET /api/books', 'POST /api/books/:id{[0-9]+}'],
  ],
  nest: [
    {
      'app.ts': "import './cats'; app.setGlobalPrefix('api');",
      'cats.ts':
        "@Controller('cats') export class Cats { @Get() all(@Query('age') age) {} @Post(':id') add(@Body() cat) {} other() {} }",
    },
    ['GET /api/cats', 'POST /api/cats/:id'],
  ],
};

it.each(Object.keys(APPS))(
  'finds the full paths of %s, and writes OpenAPI that a validator accepts',
  async (name) => {
    const [files, routes] = APPS[name];
    await write(name, files);

    const { spec } = await tutti.call('generate-openapi', { title: 'Shop', version: '1', filePath: name });

    expect(await routesIn(name)).toEqual(routes);
    if (name !== 'nest') expect(await routesIn(`${name}/app.ts`)).toEqual(routes);
    expect(await new Validator().validate(spec)).toEqual({ valid: true });
    expect(Object.keys(spec.paths).join()).not.toMatch(/[:?[]/);
  },
);

it('describes what a handler reads and answers', async () => {
  await write('details', APPS.express[0]);
  const { endpoints } = await tutti.call('extract-endpoints', { filePath: 'details' });

  expect(endpoints).toContainEqual(
    expect.objectContaining({
      file: 'details/routes/users.ts',
      line: 2,
      query: ['dry'],
      body: ['name'],
      statuses: [201],
    }),
  );
});

it('publishes what differs from its last look, and takes no broken file for a removal', async () => {
  for (const code of ["app.get('/a', h)", "app.get('/a', h)", "app.get('/a', h", "app.put('/b', h)"]) {
    await write('look', { 'a.js': code });
    await routesIn('look');
    await tutti.settle();
  }

  expect((await tutti.events('docs:api-updated')).map(({ payload }) => payload)).toEqual([
    { method: 'GET', endpoint: '/a', changes: ['removed'] },
    { method: 'PUT', endpoint: '/b', changes: ['added'] },
  ]);
});

it('tells missing docs from stale ones', async () => {
  await write('docs', {
    'a.ts': `/** Adds.\n * @param a one\n * @param c two */\nexport function add(a, b) { return a + b; }
      /** Fine. */ export const fine = (a) => a;
      function hidden() {}\nconst bare = 1; export { bare };`,
  });

  expect(await tutti.call('find-undocumented', { filePath: 'docs/a.ts' })).toMatchObject({
    stale: [
      {
        name: 'add',
        line: 4,
        reason: 'The docs of add describe c, which it does not take, and leave out b.',
      },
    ],
    undocumented: [{ name: 'bare' }],
  });
  expect(await tutti.events('docs:stale-detected')).toMatchObject([{ payload: { filePath: 'docs/a.ts' } }]);
});
