// Starts the app in the file that is named, and prints the routes that its framework says it has.
import express from 'express';
import fastify from 'fastify';

// Express keeps no mount's path as text.
const { use } = express.Router.prototype;
express.Router.prototype.use = function (path, ...rest) {
  const before = this.stack.length;
  use.call(this, path, ...rest);
  for (const layer of this.stack.slice(before)) layer.prefix = typeof path === 'string' ? path : '';
  return this;
};

function routesOfExpress({ stack }, prefix = '') {
  return stack.flatMap(({ route, handle, prefix: own }) => {
    if (!route) return handle.stack ? routesOfExpress(handle, prefix + own) : [];
    return Object.keys(route.methods).flatMap((method) =>
      [route.path].flat().map((path) => [method, prefix + path]),
    );
  });
}

async function routesOf(app) {
  if (app.routes) return app.routes.map(({ method, path }) => [method, path]);
  if (app.listen) return routesOfExpress((app.getHttpAdapter?.().getInstance() ?? app).router);
  const routes = [];
  await fastify({ exposeHeadRoutes: false })
    .addHook('onRoute', ({ method, url }) => routes.push(...[method].flat().map((each) => [each, url])))
    .register(app)
    .ready();
  return routes;
}

const { default: app } = await import(process.argv[2]);
const routes = (await routesOf(app)).map(
  ([method, path]) => `${method.toUpperCase()} ${path.replaceAll(/\/+/g, '/').replace(/(?<=.)\/$/, '')}`,
);
process.stdout.write(JSON.stringify([...new Set(routes)]));
