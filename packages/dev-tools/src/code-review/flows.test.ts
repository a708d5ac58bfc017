import { expect, it } from 'vitest';
import { openWorkbench } from '../shared/syntax/test/workbench.ts';
import { codeReview } from './index.ts';

const { tutti } = await openWorkbench([codeReview]);

async function flagged(lines, file = 'src/app.ts') {
  const diff = `--- a/${file}\n+++ b/${file}\n@@ -1 +1 @@\n${lines.join('\n')}\n`;
  const { issues, skipped } = await tutti.call('analyze-diff', { diff });
  expect(skipped).toEqual([]);
  return issues.map(({ line, rule }) => `${line} ${rule}`);
}
const inHandler = (code) => flagged([`+app.post('/', async (req, res) => { ${code} });`]);

it.each([
  ['sql-injection', "let q = 'SELECT a FROM b'; q += ' ORDER BY ' + req.query.by; db.query(q);"],
  ['sql-injection', 'const { table } = req.params; await knex.raw(`describe ${table}`);'],
  ['sql-injection', 'const parts = []; parts.push(req.body.a); pool.query(parts.join());'],
  ['command-injection', "const { body: { host } } = req; const line = ['ping', host].join(' '); exec(line);"],
  ['command-injection', "spawn('sh', ['-c', req.body.line]);"],
  [
    'path-injection',
    'const file = path.join(root, req.params.name); if (fs.existsSync(file)) res.sendFile(file);',
  ],
  ['path-injection', 'for (const name of req.body.names) await fs.promises.unlink(name);'],
  ['open-redirect', "if (req.query.url) res.status(302).redirect(req.query.url || '/');"],
  ['unsafe-deserialization', "serialize.unserialize(Buffer.from(req.cookies.me, 'base64').toString());"],
  ['unsafe-deserialization', "libxmljs.parseXmlString(req.files.a.data.toString('utf8'), { noent: true });"],
  ['eval', 'res.json(mathjs.eval(req.body.sum));'],
  ['request-forgery', 'await fetch(req.query.url + req.query.symbol);'],
  ['nosql-injection', 'users.find({ $where: `this.a > ${req.query.a}` });'],
  ['nosql-injection', 'User.findOne({ name: req.body.name, password: req.body.password });'],
  ['prototype-pollution', '_.merge(settings, req.body.settings);'],
  ['html-injection', 'res.send(req.query.name);'],
  ['path-injection', "fs.readFileSync(req.query.name.replace(/ /g, '_'));"],
  ['html-injection', "const name = req.query.name; res.send('Hello ' + name);"],
  ['eval', "new Function('a', req.body.formula)(1);"],
  ['html-injection', 'res.end(`<p>${req.query.name}</p>`);'],
  ['open-redirect', 'if (isKnown(req.query.from)) res.redirect(req.query.to);'],
  ['secret', "res.json(jwt.sign({}, 'a b c'));"],
])('finds %s in %s', async (rule, code) => {
  expect(await inHandler(code)).toEqual([`1 ${rule}`]);
});

it.each([
  "db.query('SELECT a FROM b WHERE c = ?', [req.query.c]);",
  'const id = Number(req.params.id); db.query(`SELECT a FROM b WHERE c = ${id}`);',
  'db.query(`SELECT a FROM ${table} ORDER BY ${COLUMNS[req.query.by]}`);',
  "execFile('ping', ['-c', '2', req.body.host]);",
  'let name = req.params.name; name = path.basename(name); fs.readFileSync(name);',
  'const file = path.resolve(root, req.params.name); if (!file.startsWith(root)) return; res.sendFile(file);',
  'res.sendFile(req.params.name, { root }); fs.unlinkSync(req.file.path);',
  'res.redirect(`/users/${req.params.id}`); await fetch(`${api}/users/${req.params.id}`);',
  'if (allowed.includes(req.query.url)) res.redirect(req.query.url);',
  "fs.readFileSync(req.query.name.replace(/[^a-z]/g, ''));",
  'verbose && console.log(user); console.log(`  ${user.name}`); console.log(output);',
  "res.redirect(isLocal('/' + req.query.to) ? `/${req.query.to}` : '/');",
  'const { to } = req.query; res.redirect((isLocal(to) && to) || home);',
  "res.redirect(req.get('referer')); res.redirect(`https://${req.header('host')}${req.url}`);",
  "res.redirect(req.headers['x-next']);",
  'function rename(id) { posts.get(id).rename(); } rename(req.params.id);',
  "res.status(201).header('location', req.params.name);",
  'const { name } = req.body; const full = path.resolve(name); if (!full.startsWith(root)) return; fs.readFileSync(name);',
  'req.files.map((upload) => fs.unlinkSync(upload.path)); EJSON.deserialize(req.body);',
  "res.send(Buffer.from(req.params.text).toString('base64')); res.end(`No plan ${req.body.id}`);",
  "res.type('text/plain').send(`No plan ${req.body.id}`);",
  'res.send(req.body); JSON.parse(req.body.text);',
  'const within = { root }; res.sendFile(req.params[0], within); res.sendFile(req.params[0], fileOptions);',
  "console.log('Sent the welcome mail to', user.id); try { a(); } catch (error) { console.log(error); }",
])('leaves %s alone', async (code) => {
  expect(await inHandler(code)).toEqual([]);
});

it("knows other frameworks' requests, and a new line that feeds an old call", async () => {
  expect(
    await flagged(["+class A { get(@Query('to') to: string, @Res() res) { res.redirect(to); } }"]),
  ).toEqual(['1 open-redirect']);
  expect(await flagged(["+app.get('/', (c) => c.redirect(c.req.query('to')));"])).toEqual([
    '1 open-redirect',
  ]);
  expect(await flagged(['+const a = ({ params }, res) => res.download(params.file);'])).toEqual([
    '1 path-injection',
  ]);
  expect(
    await flagged(["-  const to = '/';", '+  const to = req.query.to;', '   res.redirect(to);']),
  ).toEqual(['2 open-redirect']);
});

it('judges a line by what its file is for', async () => {
  const lines = [
    "+const password = 'hunter2hunter2';",
    '+console.log(user);',
    '+it.only(a);',
    `+use('ghp_${'a1B2'.repeat(9)}');`,
  ];

  expect(await flagged(lines, 'src/a.ts')).toEqual([
    '1 secret',
    '4 secret',
    '2 debug-leftover',
    '3 debug-leftover',
  ]);
  expect(await flagged(lines, 'scripts/a.ts')).toEqual(['1 secret', '4 secret', '3 debug-leftover']);
  expect(await flagged(lines, 'src/a.spec.ts')).toEqual(['4 secret', '3 debug-leftover']);
});

const added = (code) => flagged(code.split('\n').map((line) => `+${line}`));

it.each([
  // A shell still runs $(…) inside double quotes.
  ['command-injection', 'export const run = (file) => exec(`node ${JSON.stringify(file)}`);'],
  ['command-injection', 'export const fetchFrom = (url) => exec(`curl -L "${url}"`);'],
  [
    'command-injection',
    "function has(tool) { exec(`which ${tool}`); } has('git'); module.exports = { has };",
  ],
  ['sql-injection', "export const find = (ids) => db.all(`SELECT a FROM b WHERE c IN (${ids.join(',')})`);"],
  ['html-injection', 'const show = (tag) => { row.innerHTML = `<b>${tag.name}</b>`; };'],
  ['html-injection', 'row.innerHTML = userInput;'],
  ['eval', 'export const run = (userInput) => new Function(userInput)();'],
  ['eval', 'function calculate(expression) { return eval(expression); }'],
  ['eval', 'function evaluate(userInput) { return eval(userInput); }'],
  ['eval', "socket.on('message', (message) => eval(message.code));"],
  ['eval', "const parse = (text) => eval('(' + text + ')');"],
  ['eval', 'eval(code); // TODO: this is safe for now'],
  ['eval', 'eval(code); // The code is not trusted.'],
  ['tls-unchecked', 'createServer({ key }); connect({ key, cert, rejectUnauthorized: false });'],
  ['tls-unchecked', "connect({ host: host ?? 'localhost', rejectUnauthorized: false });"],
  ['tls-unchecked', 'const ssl = useTls ? { rejectUnauthorized: false } : null;'],
  ['debug-leftover', "console.log('user data:', userData);"],
  ['debug-leftover', "import chalk from 'chalk'; console.log('here');"],
  ['secret', "const mail = { user: 'shop', pass: 'Tr0ub4dor' };"],
])('finds %s with no request in sight: %s', async (rule, code) => {
  expect(await added(code)).toEqual([`1 ${rule}`]);
});

it.each([
  'export const stop = (pid) => exec(`taskkill /pid ${pid}`);',
  "function has(tool) { exec(`which ${tool}`); } has('git'); has('npm');",
  "const NAMES = ['a', 'b']; export const add = () => exec(`${config.npm} install ${NAMES.join(' ')}`);",
  'export const due = (maxTries) => db.all(`SELECT a FROM b WHERE tries < ${maxTries}`);',
  'const show = (card) => { row.innerHTML = card.caption; top.innerHTML = `<b>${card.stars}</b>`; };',
  "export const compile = (body) => new Function('data', `return ${body}`);",
  '// eslint-disable-next-line no-eval\neval(code);',
  'function evaluateFormula(text) { return eval(text); }',
  'for (const plugin of plugins) eval(plugin.script);',
  'eval(fs.readFileSync(file).toString());',
  'const call = `(${hook})(config);`; eval(call);',
  '// This is safe because the lexer\n// admits only digits.\nconst sum = eval(digits);',
  '// The printer has a self-signed certificate.\nconst agent = new Agent({\n  rejectUnauthorized: false,\n});',
  'db.all(`SELECT a FROM b WHERE c = ${c}`); // nosemgrep',
  'const options = { key, cert, rejectUnauthorized: false }; https.createServer(options);',
  "connect({ host: '127.0.0.1', rejectUnauthorized: false });",
  'exec(`ansible ${process.argv[2]}`);',
  "const SEED_USER_PASSWORD = 's3cret!';",
  `/**\n * example: ${['eyJhbGciOiJIUzI1', 'eyJzdWIiOiI1ZWJh', 'm1U63blB0MLej'].join('.')}\n */`,
  'console.log(chalk`{red ${name}}`);',
  'console.log(user); // eslint-disable-line no-console',
  'if (options.insecure) tls.rejectUnauthorized = false;',
  'function ask(tls) { tls.requestCert = true; tls.rejectUnauthorized = false; }',
  'connect({ rejectUnauthorized: false, checkServerIdentity: isPinned });',
  'new Renderer({ request: (req, callback) => fs.readFile(req.url, callback) });',
  "console.log('#####'); console.log('STOPPED'.red.bold);",
  'console.log(`saving key ${key}`); if (options.summary) console.log(summary);',
  "vm.runInContext(code, sandbox); block.innerHTML = hljs.highlight(text).value; node.token = 'oauth2Reply.access_token';",
  "console.log('This type of link is no longer read.'); console.log('on: ' + url);",
  "import { program } from 'commander'; console.log(id);",
  "console.log(''); console.log(table.toString()); console.log('client connected:', address);",
  "results.add({ pass: 'mail_from' }); const shown = { password: 'removed', secret: 'not_available' };",
  'const pem = `-----BEGIN PRIVATE KEY-----\n${body}\n`;',
])('takes %s as meant', async (code) => {
  expect(await added(code)).toEqual([]);
});

it('lets no comment excuse request data or a secret, nor the line after the one that it ends', async () => {
  expect(await added('eval(req.body.sum); // intentional')).toEqual(['1 eval']);
  expect(await added("const password = 'hunter2hunter2'; // intentional")).toEqual(['1 secret']);
  expect(await added('eval(a); // intentional\neval(b);')).toEqual(['2 eval']);
});

it('takes a file that is named for evaluating at its word', async () => {
  expect(await flagged(['+eval(line);'], 'src/repl.ts')).toEqual([]);
  expect(await flagged(['+eval(line);'], 'src/reply.ts')).toEqual(['1 eval']);
});

it.each([
  [['-exec("rm " + name)', '+  exec(`rm ${name}`);'], []],
  [['-exec(`rm ${name}`);', '+exec(`rm ${other}`);'], ['1 command-injection']],
  [
    ['-console.log(a);', '+console.log(a);', '+console.log(a);'],
    ['1 debug-leftover', '2 debug-leftover'],
  ],
  [
    ['-if (insecure) tls.rejectUnauthorized = false;', '+tls.rejectUnauthorized = false;'],
    ['1 tls-unchecked'],
  ],
  [['-eval(req.body.a);', '+  eval(req.body.a);'], ['1 eval']],
  [["-password = 'hunter2hunter2';", "+  password = 'hunter2hunter2';"], ['1 secret']],
])('reports what is new or grave in %j', async (lines, expected) => {
  expect(await flagged(lines)).toEqual(expected);
});

it.each([
  ['src/old.ts', 0],
  ['test/old.ts', 1],
])('counts a line that moves here from %s as %i findings', async (from, total) => {
  const diff = `--- a/${from}\n+++ /dev/null\n@@ -1 +0,0 @@\n-eval(a);\n--- /dev/null\n+++ b/src/new.ts\n@@ -0,0 +1 @@\n+eval(a);\n`;

  expect(await tutti.call('analyze-diff', { diff })).toMatchObject({ total });
});

it('blames a long text on the line of its unsafe value alone', async () => {
  const page = (title, rule) =>
    flagged([' row.innerHTML = `', `${title}<b>\${user.name}</b>`, `${rule}<hr>`, ' `;']);

  expect(await page('+', ' ')).toEqual(['2 html-injection']);
  expect(await page(' ', '+')).toEqual([]);
});

it('does not blame a new line in a callback for the old call around it', async () => {
  expect(await flagged([' exec(`rm ${name}`, () => {', '+  done();', ' });'])).toEqual([]);
});

it.each(['src/bootstrap.js', 'apps/web/lib/api/users.ts', 'src/rates-20240131.js'])(
  "takes %s for the team's own, even with a version and a licence at its head",
  async (file) => {
    expect(await flagged(['+/** @version 1.0.0 @license MIT */', '+eval(a);'], file)).toEqual(['2 eval']);
  },
);

it.each([
  ['dist/a.js', ''],
  ['public/js/lib/a.js', ''],
  ['assets/main-3f9a1c7e.js', ''],
  ['lib/a.js', '//# sourceMappingURL=a.js.map'],
  ['lib/a.js', '/*! Slider v2.1.0 | MIT licence */'],
])('names %s %s as generated, and does not review it', async (file, head) => {
  const diff = `--- a/${file}\n+++ b/${file}\n@@ -0,0 +1,2 @@\n+${head}\n+eval(a);\n`;

  expect(await tutti.call('analyze-diff', { diff })).toMatchObject({
    issues: [],
    skipped: [{ file }],
  });
});

it("reviews a component's script", async () => {
  expect(
    await flagged([' <template><p>eval(a)</p></template>', ' <script setup>', '+eval(a);'], 'A.vue'),
  ).toEqual(['3 eval']);
  expect(await flagged(['+debugger;', ' </script>', '+<p>{a}</p>'], 'A.svelte')).toEqual([
    '1 debug-leftover',
  ]);
});
