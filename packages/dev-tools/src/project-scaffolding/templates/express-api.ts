import { onNode, type Template } from './template.ts';

export const expressApi: Template = {
  description: 'A JSON API on Express 5, with a health check, JSON errors and request tests.',
  scripts: onNode.scripts,
  dependencies: { express: '^5.3.0' },
  devDependencies: {
    ...onNode.devDependencies,
    '@types/express': '^5.0.6',
    '@types/supertest': '^6.0.3',
    supertest: '^7.1.0',
  },
  files: () => ({
    ...onNode.configs,
    'src/index.ts': `import { createApp } from './app.js';

const port = Number(process.env.PORT ?? 3000);
const host = process.env.HOST ?? '127.0.0.1';

createApp().listen(port, host, (error) => {
  if (error) throw error;
  console.log(\`Listening on http://\${host}:\${port}\`);
});
`,
    'src/app.ts': `import express, { type ErrorRequestHandler, type Express } from 'express';

const answerError: ErrorRequestHandler = (error, _request, response, _next) => {
  const status = error.status ?? 500;
  if (status >= 500) console.error(error);
  response.status(status).json({ error: status < 500 ? error.message : 'Internal error' });
};

export function createApp(): Express {
  const app = express();
  app.use(express.json());

  app.get('/health', (_request, response) => {
    response.json({ status: 'ok' });
  });

  app.use((_request, response) => {
    response.status(404).json({ error: 'Not found' });
  });
  app.use(answerError);
  return app;
}
`,
    'src/app.test.ts': `import request from 'supertest';
import { expect, it } from 'vitest';
import { createApp } from './app.js';

it('reports its health', async () => {
  const response = await request(createApp()).get('/health');
  expect(response.body).toEqual({ status: 'ok' });
});

it('answers an unknown path in JSON', async () => {
  const response = await request(createApp()).get('/nowhere');
  expect([response.status, response.body]).toEqual([404, { error: 'Not found' }]);
});
`,
  }),
};
