import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { isIPv6 } from 'node:net';
import { ToolError } from '@tutti/core';
import { codeOf, messageOf } from '@tutti/store';
import express from 'express';
import { type McpPath, mcpPathOf } from '../mcp/path.ts';
import type { McpRoutes } from '../mcp/routes.ts';
import { trustedProxies } from '../setup/config.ts';
import type { OwnerToken } from '../setup/token.ts';
import type { Workspace } from '../setup/workspace.ts';
import { LiveStream } from '../stream/live-stream.ts';
import { acceptWatchers } from '../stream/upgrade.ts';
import { dashboardRoutes, securityHeaders } from './dashboard.ts';
import { Drain } from './drain.ts';
import { answerFailure, answerFailures } from './failures.ts';
import { readiness } from './readiness.ts';
import { assistantRoutes } from './routes/assistant-routes.ts';
import { clientHookRoutes } from './routes/client-hook-routes.ts';
import { connectRoutes } from './routes/connect-routes.ts';
import { fileRoutes } from './routes/file-routes.ts';
import { historyRoutes } from './routes/history-routes.ts';
import { hookRoutes } from './routes/hook-routes.ts';
import { meRoute } from './routes/me-route.ts';
import { otlpRoutes } from './routes/otlp-routes.ts';
import { reportRoutes } from './routes/report-routes.ts';
import { sessionRoutes } from './routes/session-routes.ts';
import { statementRoutes } from './routes/statement-routes.ts';
import { toolRoutes } from './routes/tool-routes.ts';
import { transferRoutes } from './routes/transfer-routes.ts';
import { SignIn } from './sign-in.ts';
import { SignOn } from './sign-on/sign-on.ts';
import { Site } from './site.ts';

export interface ListenOptions {
  workspace: Workspace;
  token: OwnerToken;
  port: number;
  host: string;
  demo: boolean;
}

/** Opens every network door to a workspace: the dashboard, the API, MCP and the stream. */
export async function listen(options: ListenOptions): Promise<{ url: string } & AsyncDisposable> {
  const { suite, config, log } = options.workspace;
  const proxies = trustedProxies(config, process.env);
  const site = new Site(options.host, config.publicUrl);
  const signIn = new SignIn(suite, options.token.value, config);
  const signOn = config.oidc && new SignOn(suite, config.oidc, process.env);
  const { accounts } = suite;
  const stream = new LiveStream(suite, log);

  const admit = (request: IncomingMessage, response: ServerResponse) => {
    site.check(request);
    for (const [name, value] of Object.entries(securityHeaders)) response.setHeader(name, value);
  };

  let mcp: Promise<McpRoutes> | undefined;
  const serveMcp = async (path: McpPath, request: IncomingMessage, response: ServerResponse) => {
    admit(request, response);
    mcp ??= import('../mcp/routes.ts').then((routes) => new routes.McpRoutes(suite, signIn, log));
    await (await mcp).handle(path, request, response);
  };

  const app = express()
    .disable('x-powered-by')
    .disable('etag')
    .set('trust proxy', proxies)
    .get(
      '/healthz',
      readiness(suite, (): boolean => drain.hasBegun),
    )
    .use('/api/hooks', clientHookRoutes(suite), hookRoutes(suite))
    .use('/otlp', otlpRoutes(suite))
    .use((request, response, next) => {
      admit(request, response);
      next();
    })
    .use('/api/connect', connectRoutes(suite, signIn))
    .use('/api/session', sessionRoutes(suite, signIn, signOn))
    .use('/api/assistant', assistantRoutes(config.assistant, signIn, suite))
    .get('/api/me', meRoute({ ...options, accounts }, signIn))
    .use('/api', toolRoutes(suite, signIn), historyRoutes(suite, signIn), transferRoutes(suite, signIn, log))
    .use('/api', statementRoutes(suite, signIn), fileRoutes(suite, signIn))
    .use('/api', reportRoutes(suite, signIn))
    .use(['/api', '/mcp', '/ws'], async (request, _response, next) => {
      await signIn.caller(request, 'api');
      next(nothingAt(request));
    })
    .use(dashboardRoutes())
    .use((request, _response, next) => next(nothingAt(request)))
    .use(answerFailures({ store: suite.store, log }));

  const server = createServer((request, response) => {
    const path = mcpPathOf(request);
    if (path)
      serveMcp(path, request, response).catch((cause: unknown) => answerFailure(response, cause, suite));
    else app(request, response);
  }).on('upgrade', acceptWatchers({ suite, site, signIn, stream, log }));
  const drain = new Drain(server);
  const close = async () => {
    suite.isWindingDown = true;
    await drain.run(() => suite.hasCallsInFlight);
    await suite.settle({ depth: 1 }).catch(() => {});
    await Promise.all([mcp?.then((routes) => routes.close()), stream.close()]);
    await drain.finish();
  };

  try {
    await once(server.listen(options.port, options.host), 'listening');
  } catch (cause) {
    await close();
    throw new Error(whyNotListening(cause, options), { cause });
  }
  const url = config.publicUrl === undefined ? urlOf(server, options.host) : new URL(config.publicUrl).origin;
  return { url, [Symbol.asyncDispose]: close };
}

function nothingAt({ method, originalUrl }: express.Request): ToolError {
  return new ToolError('not_found', `Tutti has no ${method} ${originalUrl.split('?')[0]}.`);
}

function whyNotListening(cause: unknown, { port, host }: ListenOptions): string {
  if (codeOf(cause) === 'EADDRINUSE')
    return `Port ${port} is in use. Stop what uses it, or pass --port with another.`;
  return `Cannot listen on ${host}, port ${port}: ${messageOf(cause)}. Check --host and --port.`;
}

function urlOf(server: Server, host: string): string {
  const address = server.address();
  const port = typeof address === 'object' ? address?.port : address;
  if (['0.0.0.0', '::'].includes(host)) return `http://localhost:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
