import type { Node } from 'oxc-parser';
import { bindingOf, constantText, definitionOf, partsOf } from '../../shared/syntax/bindings.ts';
import { functionAround, isFunction, ownNodesOf } from '../../shared/syntax/functions.ts';
import { type Call, callOf, keyOf, pathOf, propertyOf, rootOf, stringOf } from '../../shared/syntax/tree.ts';
import { requestDataIn } from './request-data.ts';
import type { Rule } from './rule.ts';
import { isSplicedSql } from './sql.ts';

const FILE_CALL =
  /^((read|write|append|copy)File|create(Read|Write)Stream|unlink|readdir|rmdir|rm|mkdir|rename|outputFile|readJson)(Sync)?$/;
const ANSWER = /^(res|response|reply|ctx|c|NextResponse|Response)$/;

const rootNameOf = (node: Node | undefined) => (node && pathOf(rootOf(node))) ?? '';
/** `host`, for `req.headers.host` and `req.get('host')`. */
const headerOf = (node: Node) => keyOf(node) ?? stringOf(callOf(node)?.args[0]) ?? '';
const answers = ({ receiver }: Call) => ANSWER.test(rootNameOf(receiver));

/** The command, if a call gives one to a shell. */
export function shellCommandOf(call: Call): Node | undefined {
  const promised = callOf(definitionOf(call.callee));
  const path =
    promised?.name === 'promisify' && promised.args[0]
      ? (pathOf(promised.args[0]) ?? keyOf(promised.args[0]))
      : call.path;
  const isOfModule = stringOf(callOf(call.receiver && definitionOf(call.receiver))?.args[0])?.endsWith(
    'child_process',
  );
  const isExec =
    /^((cp|child_?process|shell(js)?)\.)?exec(Sync|Async|aCommand)?$/i.test(path ?? '') ||
    (isOfModule && /^exec(Sync)?$/.test(call.name));
  if (isExec && bindingOf(call.callee)?.parent?.type !== 'FunctionDeclaration') return call.args[0];
  const shell = propertyOf(call.args.at(-1), 'shell');
  return startsProgram(call) && shell?.type === 'Literal' && shell.value ? call.args[0] : undefined;
}

const startsProgram = ({ name }: Call) => /^(spawn|execFile)(Sync)?$/.test(name);

/** Whether an address starts with text that settles its host, such as `/users/` or `https://example.com/`. */
function hasFixedHost(way: Node[]): boolean {
  return way.some((node) => {
    const call = callOf(node);
    if (/^host(name)?$/i.test(headerOf(node)) && /head|get/.test(pathOf(call?.callee ?? node) ?? ''))
      return true;
    if (/(^|\.)(originalUrl|path|nextUrl)$|\.url$/.test(node === way.at(-1) ? (pathOf(node) ?? '') : ''))
      return true;
    if (call?.name === 'URL') return !requestDataIn(call.args[0]);
    const [first = '', ...rest] = partsOf(node).filter((part) => part !== '');
    if (rest.length === 0) return false;
    const start = typeof first === 'string' ? first : constantText(first);
    return start === undefined
      ? typeof first !== 'string' && !requestDataIn(first)
      : !/^(https?:)?\/*$/.test(start);
  });
}

/** Options with a `root` keep a file within it, and those that are out of sight mostly have one. */
function mayNameRoot(options: Node): boolean {
  const made = definitionOf(options);
  return propertyOf(made, 'root') !== undefined || /opt(ion)?s/i.test(pathOf(made) ?? '');
}

/** A link cannot set the headers of whoever follows it, and going back to where they came from leads nowhere new. */
const isHeader = (node: Node) =>
  /^_?req(uest)?\.(headers?|get)$/.test(pathOf(callOf(node)?.callee ?? node) ?? '') ||
  /^referr?er$/i.test(headerOf(node));

/** A browser sends an address with its brackets and quotes escaped. Only `query` and `params` undo that. */
const isStillEncoded = (node: Node, index: number, way: Node[]) =>
  index === way.length - 1 &&
  /^(url|originalUrl|path)$/.test(keyOf(node) ?? '') &&
  !way.some((step) => /^(decodeURI\w*|unescape|get|parse)$/.test(callOf(step)?.name ?? ''));

/** Express's `send` calls text HTML unless it is told otherwise. Node's own calls leave that to the browser's guess. */
function sendsHtml({ name, callee, args: [body] }: Call): boolean {
  if (!body || !/^(send|write|end|html)$/.test(name)) return false;
  const hasMarkup = partsOf(definitionOf(body)).some((part) => typeof part === 'string' && /<\w/.test(part));
  if (name === 'html' || hasMarkup) return true;
  const handler = functionAround(callee);
  const setsType = (handler ? ownNodesOf(handler) : []).some((node) =>
    /^(text|txt|json)$|^(text\/(plain|csv|event-stream)|application\/(json|javascript|octet-stream))/.test(
      /^(type|contentType|set|setHeader|header)$/.test(callOf(node.parent)?.name ?? '')
        ? (stringOf(node) ?? '')
        : '',
    ),
  );
  return name === 'send' && rootNameOf(callee) !== 'reply' && !setsType;
}

interface Sink {
  name: string;
  severity?: Rule['severity'];
  /** The arguments that must not come from a request. */
  takes: (call: Call) => (Node | undefined)[] | false;
  isSafe?: (way: Node[]) => boolean;
  harm: string;
  advice: string;
}

const SQL = { name: 'sql-injection', harm: 'SQL injection', advice: 'Pass it as a bound parameter.' };

const SINKS: Sink[] = [
  {
    ...SQL,
    takes: ({ name, receiver, args }) =>
      (/^(raw|literal|unsafe|\w+Raw|\$\w+RawUnsafe)$/.test(name) ||
        (/^(query|execute|exec|prepare|all|run|(and|or)?[wW]here)$/.test(name) &&
          /db|sql|pool|conn|client|knex|sequelize|database|manager|runner|builder|repo|^(tr?x|qb)$/i.test(
            (receiver && keyOf(receiver)) ?? rootNameOf(receiver),
          ))) && [args[0]],
    // A query that is spliced in sight is reported there, and an object of conditions is no text.
    isSafe: (way) => way.some(isSplicedSql) || way.length === 1,
  },
  {
    name: 'command-injection',
    takes(call) {
      const [program, list] = call.args;
      const isShell =
        shellCommandOf(call) !== undefined ||
        /(^|\/)((ba|z)?sh|cmd(\.exe)?|powershell)$/.test(stringOf(program) ?? '');
      return startsProgram(call) ? [program, isShell ? list : undefined] : [shellCommandOf(call)];
    },
    harm: 'Command injection',
    advice: 'Use execFile with a fixed program and a list of arguments.',
  },
  {
    name: 'path-injection',
    takes(call) {
      const { name, path, args } = call;
      const sends =
        answers(call) && /^(send[fF]ile|download)$/.test(name) && !args.slice(1).some(mayNameRoot);
      const isOfFiles =
        /File|Stream|Sync/.test(name) ||
        (/^(fs\w*|promises|)$/i.test(rootNameOf(call.receiver)) && !isFunction(definitionOf(call.callee)));
      if (FILE_CALL.test(name) && isOfFiles) return args.slice(0, /^(copy|rename)/.test(name) ? 2 : 1);
      return (
        (sends ||
          name === 'mv' ||
          /^(require|fs\w*\.(promises\.)?(open|remove)(Sync)?|Bun\.file)$/.test(path)) && [args[0]]
      );
    },
    harm: 'Path traversal',
    advice: 'Resolve the path, and check that it stays in its folder.',
  },
  {
    name: 'open-redirect',
    severity: 'warning',
    takes(call) {
      // With 201, the address is that of what was made, and no browser goes there.
      const [status] = callOf(call.receiver)?.args ?? [];
      if (!answers(call) || (status && constantText(status) === '201')) return false;
      if (/^(redirect|location)$/.test(call.name)) return call.args;
      if (call.name === 'writeHead')
        return ['Location', 'location'].map((key) => propertyOf(call.args.at(-1), key));
      return (
        /^(set|setHeader|header)$/.test(call.name) &&
        /^location$/i.test(stringOf(call.args[0]) ?? '') && [call.args[1]]
      );
    },
    isSafe: (way) => hasFixedHost(way) || way.some(isHeader),
    harm: 'Open redirect',
    advice: 'Allow only known addresses, or paths of this site.',
  },
  {
    name: 'unsafe-deserialization',
    takes({ name, path, args }) {
      const entities = propertyOf(args[1], 'noent');
      const expandsEntities =
        name.startsWith('parseXml') && entities?.type === 'Literal' && entities.value === true;
      return (
        (expandsEntities ||
          (/^(unserialize|deserialize|deepDeserialize|unsafeLoad)$/.test(name) && !/[jb]son\./i.test(path)) ||
          /^(cryo\.parse|(js)?yaml\.load)$/i.test(args[1] ? '' : path)) && [args[0]]
      );
    },
    harm: 'Unsafe deserialising',
    advice: 'It can run code or read files. Use JSON.parse, or a parser with no types and entities.',
  },
  {
    name: 'eval',
    takes: ({ path, name, args }) =>
      path === 'Function'
        ? args
        : (/^(safeEval|runIn\w*Context)$/.test(name) ||
            /^(eval|vm\.Script|math(js)?\.eval(uate)?|(ejs|pug|handlebars|_)\.(render|compile|template)|nunjucks\.renderString)$/i.test(
              path,
            )) && [args[0]],
    harm: 'Code injection',
    advice: 'Parse the data, or pass it as a value.',
  },
  {
    name: 'nosql-injection',
    takes: ({ name, args }) =>
      /^find(One)?$/.test(name) && ['password', 'token'].map((key) => propertyOf(args[0], key)),
    // Only a whole value can be an object such as `{ $gt: '' }`.
    isSafe: (way) =>
      way.some((node) => !/^(Identifier|MemberExpression)$/.test(node.type)) ||
      !/body|query/.test(way.map(pathOf).join()),
    harm: 'NoSQL injection',
    advice: 'It may be an operator. Check that it is a string.',
  },
  {
    name: 'prototype-pollution',
    severity: 'warning',
    takes: ({ path, args }) =>
      /^(_|lodash)\.(merge|defaultsDeep|set)$/.test(path) &&
      args.slice(1, path.endsWith('set') ? 2 : undefined),
    harm: 'Prototype pollution',
    advice: 'Copy only the keys that you expect.',
  },
  {
    name: 'request-forgery',
    severity: 'warning',
    takes: ({ path, args }) =>
      /^(fetch|(axios|got|needle|superagent|https?|request)(\.(get|post|put|head|request))?)$/.test(path) &&
      path !== 'request.get' && [propertyOf(args[0], 'url') ?? args[0]],
    isSafe: hasFixedHost,
    harm: 'Request forgery (SSRF)',
    advice: 'Allow only known hosts.',
  },
  {
    name: 'html-injection',
    severity: 'warning',
    takes: (call) => answers(call) && sendsHtml(call) && [call.args[0]],
    // An object is sent as JSON, and text as HTML.
    isSafe: (way) =>
      way.some(isStillEncoded) ||
      !way.some(
        (node) =>
          /^(TemplateLiteral|BinaryExpression)$/.test(node.type) ||
          /\.(query|params)\.\w+$/.test(pathOf(node) ?? ''),
      ),
    harm: 'HTML injection (XSS)',
    advice: 'Escape it, or answer with JSON.',
  },
];

/** Request data that reaches a call which would obey it. */
export const flows: Rule[] = [
  {
    name: SQL.name,
    severity: 'error',
    check: (node) => faultOf(SQL, isSplicedSql(node) ? requestDataIn(node) : undefined),
  },
  {
    name: 'nosql-injection',
    severity: 'error',
    check: (node) =>
      node.type === 'Property' &&
      keyOf(node) === '$where' &&
      faultOf(
        { harm: 'NoSQL injection', advice: 'Use query operators, not $where.' },
        requestDataIn(node.value),
      ),
  },
  ...SINKS.map(
    (sink): Rule => ({
      name: sink.name,
      severity: sink.severity ?? 'error',
      check(node) {
        const call = callOf(node);
        const ways = ((call && sink.takes(call)) || []).map(requestDataIn);
        return faultOf(
          sink,
          ways.find((way) => way && !sink.isSafe?.(way)),
        );
      },
    }),
  ),
];

function faultOf({ harm, advice }: Pick<Sink, 'harm' | 'advice'>, way: Node[] | undefined) {
  const read = way?.at(-1);
  if (!way || !read) return undefined;
  const name = pathOf(read) ?? callOf(read)?.path ?? 'the request';
  return { message: `${harm}: data from ${name} gets here unchecked. ${advice}`, causes: way };
}
