import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { inFolder } from '../shared/test/in-folder.ts';
import { logAnalyzer } from './index.ts';

const { call, refusal, folder, client } = await inFolder([logAnalyzer]);

async function on(content, tool, args = {}) {
  await folder.write('app.log', Array.isArray(content) ? `${content.join('\n')}\n` : content);
  return call(tool, { filePath: 'app.log', ...args });
}
const groups = async (lines) =>
  (await on(lines, 'find-error-patterns', { allLevels: true, withLines: true })).patterns
    .map((pattern) => pattern.lines)
    .toSorted((a, b) => a[0] - b[0]);

describe('analyze-log-file', () => {
  it.each([
    [
      'json',
      '{"level":30,"time":1772442000000,"msg":"no error"}',
      '{"level":50,"time":1772442005000,"msg":"down"}',
    ],
    [
      'json',
      '{"severity":"INFO","ts":1772442000.0,"message":"up"}',
      '{"severity":"CRITICAL","ts":1772442005,"message":"down"}',
    ],
    [
      'logfmt',
      'time=2026-03-02T10:00:00+01:00 level=info msg="an error page"',
      'time=2026-03-02T09:00:05Z level=error msg=down',
    ],
    [
      'syslog',
      '<14>1 2026-03-02T09:00:00Z web app 1 - - up',
      '<11>1 2026-03-02T09:00:05Z web app 1 - - down',
    ],
    [
      'access',
      '::1 - - [02/Mar/2026:04:00:00 -0500] "GET /error HTTP/1.1" 200 5',
      '::1 - ann [02/Mar/2026:09:00:05 +0000] "GET / HTTP/1.1" 502 5 "-" "curl"',
    ],
    [
      'plain',
      '2026-03-02 09:00:00,000 - app - INFO - ERROR rate is 0',
      '2026-03-02 09:00:05,000 - app.db - ERROR - down',
    ],
    ['plain', '[Mon Mar 02 09:00:00 2026] [core:notice] up', '[Mon Mar 02 09:00:05 2026] [proxy:error] down'],
    ['plain', '2026-03-02 09:00:00 UTC [7] LOG:  up', '2026-03-02 09:00:05 UTC [8] ann@shop ERROR:  down'],
    [
      'plain',
      '\u001b[2m2026-03-02T09:00:00Z\u001b[0m \u001b[32minfo\u001b[0m: up',
      '2026-03-02T09:00:05Z error: down',
    ],
  ])('reads %s such as %s', async (format, ...lines) => {
    expect(await on(lines.toReversed(), 'analyze-log-file')).toMatchObject({
      format,
      totalLines: 2,
      levels: { info: 1, error: 1 },
      timeRange: { start: '2026-03-02T09:00:00.000Z', end: '2026-03-02T09:00:05.000Z' },
    });
  });

  const traces = [
    '2026-03-02 09:00:00 ERROR [main] app.Orders: Order 1 failed',
    'java.lang.IllegalStateException: closed',
    '\tat app.Orders.place(Orders.java:10)',
    'Caused by: java.io.IOException: error',
    '2026-03-02 09:00:01 ERROR [pool 2] app.Orders: Order 22 failed',
    'Traceback (most recent call last):',
    '  File "orders.py", line 3, in place',
    'KeyError: 22',
    '',
    '2026-03-02 09:00:02 INFO [main] app.Orders: Done',
  ];

  it.each([
    ['as it is', traces],
    ['from Windows', `\uFEFF${traces.join('\r\n')}`],
    ['gzipped', gzipSync(traces.join('\n'))],
  ])('counts a stack trace with its entry, in a file %s', async (_form, content) => {
    const analysis = await on(content, 'analyze-log-file');

    expect(analysis).toMatchObject({ totalLines: 10, entries: 3, levels: { error: 2, info: 1, unknown: 0 } });
    expect(analysis.topErrors).toMatchObject([
      { pattern: 'Order <*> failed', count: 2, firstLine: 1, lastLine: 5 },
    ]);
    expect(analysis.topErrors[0].stack.at(-1)).toBe('Caused by: java.io.IOException: error');
  });

  it('says what it assumes of a log without levels, year or zone', async () => {
    const lines = [
      'Mar  2 09:00:00 web sshd[1]: Failed password for ann',
      'Mar  2 09:00:01 web fsck[2]: 0 errors found',
    ];
    const { format, levels, notes } = await on(lines, 'analyze-log-file');

    expect([format, levels.error, levels.unknown]).toEqual(['syslog', 1, 1]);
    expect(notes.join()).toMatch(/offset.*year.*No level/);
  });

  it('reports progress, and sums up', async () => {
    await folder.write('long.log', `${traces.join('\n')}\n`.repeat(2_000));
    const updates = [];
    const request = { name: 'generate-summary', arguments: { filePath: 'long.log' } };
    const { structuredContent } = await client.callTool(request, {
      onprogress: (update) => updates.push(update),
    });

    expect(updates[0].total).toBeGreaterThan(updates[0].progress);
    expect(structuredContent.summary).toMatch(/20000 lines.*4000 errors.*4000 × `Order <\*> failed`/s);
  });

  it('refuses what is no log, naming the cause', async () => {
    await folder.write('wide.log', Buffer.from('\uFEFFERROR', 'utf16le'));
    await folder.write('cut.gz', gzipSync('ERROR\n'.repeat(99)).subarray(0, 20));
    await folder.write('list.log', JSON.stringify([{ level: 50 }], null, 2));
    await folder.write('mac.log', 'INFO up\rERROR down\r');
    await folder.write('text.log', 'ERROR down');

    expect(await refusal('analyze-log-file', { filePath: 'wide.log' })).toContain('UTF-8');
    expect(await refusal('analyze-log-file', { filePath: 'cut.gz' })).toContain('unexpected end');
    expect(await refusal('analyze-log-file', { filePath: 'text.log', format: 'json' })).toContain(
      'looks like plain',
    );
    expect(await refusal('analyze-log-file', { filePath: 'list.log' })).toContain('one entry on each line');
    expect(await refusal('tail-log', { filePath: 'mac.log' })).toContain('CR alone');
    expect(await refusal('tail-log', { filePath: '../other.log' })).toContain('is outside');
    expect(await on('', 'analyze-log-file')).toMatchObject({ totalLines: 0, timeRange: null });
  });
});

describe('a failure', () => {
  const FAILURES = {
    'Python, logged': `ERROR:shop:Order failed
Traceback (most recent call last):
  File "/app/db.py", line 3, in save
    rows[key]
KeyError: 'a'

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "/app/db.py", line 5, in save
shop.Refused: no such row
(Background on this error at: the manual)`,
    'Python, uncaught': `Traceback (most recent call last):
  File "/app/main.py", line 1, in <module>
shop.Refused: no such row`,
    Java: `Exception in thread "main" java.lang.IllegalStateException: closed
\tat shop.Orders.place(Orders.java:10)
Caused by: java.io.IOException: error
\t... 1 more`,
    PHP: `PHP Fatal error:  Uncaught LogicException: first in /app/a.php:2
Stack trace:
#0 /app/a.php(3): fail()
#1 {main}

Next RuntimeException: second in /app/a.php:3
Stack trace:
#0 {main}
  thrown in /app/a.php on line 3`,
    Go: `panic: runtime error: invalid memory address or nil pointer dereference
[signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x45]

goroutine 1 [running]:
main.(*Shop).Error(0x0)
\t/app/main.go:8 +0x1d
exit status 2`,
    Node: `/app/errors.js:1
throw new Error('no stock');
^

Error: no stock
    at Object.<anonymous> (/app/errors.js:1:7) {
  code: 'E_STOCK'
}

Node.js v20.20.2`,
  };
  const AT = '2026-03-02T09:00:00.000000000Z';
  const COLLECTORS = {
    Compose: (name, line) => `${name}-1  | ${line}`,
    'Compose with times': (name, line) => `${name}-1  | ${AT} ${line}`,
    kubectl: (name, line) => `[pod/${name}-7d9f/app] ${AT} ${line}`,
    journald: (name, line) => `Mar 02 09:00:00 web ${name}[41]: ${line}`,
    'journald as JSON': (name, MESSAGE) =>
      JSON.stringify({
        __REALTIME_TIMESTAMP: '1772442000000000',
        PRIORITY: '6',
        SYSLOG_IDENTIFIER: name,
        MESSAGE,
      }),
  };

  it.each(Object.entries(FAILURES))('of %s is one entry, each time', async (_runtime, trace) => {
    expect(await on([trace, trace], 'analyze-log-file')).toMatchObject({
      entries: 2,
      levels: { error: 2 },
      topErrors: [{ count: 2, pattern: expect.not.stringMatching(/^Traceback|^<\*>$/) }],
    });
  });

  it.each(Object.entries(COLLECTORS))(
    'is one entry among the lines of others, from %s',
    async (_name, wrap) => {
      const lines = Object.values(FAILURES)
        .slice(1)
        .flatMap((trace) => trace.split('\n'))
        .flatMap((line) => [wrap('worker', line), wrap('api', '{"level":40,"msg":"slow"}')]);

      expect((await on(lines, 'analyze-log-file')).levels).toMatchObject({
        error: 5,
        warn: lines.length / 2,
        unknown: 0,
      });
    },
  );

  it('is one entry where each of its lines has a header', async () => {
    const lines = [
      'PHP Fatal error:  no memory in /a.php on line 2',
      'PHP Stack trace:',
      'PHP   1. {main}() /a.php:0',
    ];

    expect(
      await on(
        lines.map((line) => `[02-Mar-2026 09:00:00 UTC] ${line}`),
        'analyze-log-file',
      ),
    ).toMatchObject({
      entries: 1,
      levels: { error: 1 },
    });
  });
});

it('names the file and the reason for what it could not read', async () => {
  const lines = [
    '{"level":30,"msg":"up"}',
    '{"level":30,"msg":"up"}',
    '{"msg":"cut sh',
    'x'.repeat(1_100_000),
  ];

  expect((await on(lines, 'analyze-log-file')).notes.join()).toMatch(
    /app.log: of a longer line.*app.log: 1 line is not valid JSON.*line 3.*app.log: no date/,
  );
  expect((await on(lines, 'tail-log')).notes).toEqual([expect.stringContaining('first 10000 characters')]);
});

describe('find-error-patterns', () => {
  const messages = [
    'Sent 0 bytes to cache.example.com:6379',
    'Session opened for user ann',
    'Sent 1190 bytes (1.2 KB) to 10.0.0.7:80',
    'Session closed for user ann',
    'Session opened for user bob',
    'Lease renewed until Mon Mar 2 09:00:00 2026, holder=web',
    'Lease renewed until Sun Nov 15 10:00:00 2026, holder=',
    'Session closed for user deploy7',
  ];
  const pick = (at, ...choices) => choices[at % choices.length];

  it.each([
    [
      'log4j',
      (at) =>
        `2026-03-02 09:00:0${at},120 INFO [${pick(at, 'main', 'Worker pool [2]')}] ${pick(at, 'a.B', 'c.D', 'e.F')}: `,
    ],
    [
      'Logback',
      (at) =>
        `09:00:0${at}.120 [${pick(at, 'main', 'exec-1')}] ${pick(at, 'INFO ', 'WARN ')} ${pick(at, 'a.B', 'Boot', 'c')} - `,
    ],
    [
      'Spring',
      (at) =>
        `2026-03-02T09:00:0${at}Z  INFO 41 --- [   ${pick(at, 'main', 'task')}] ${pick(at, 'o.s.Web  ', 'app.Cart', 'x.Y')} : `,
    ],
    [
      'syslog',
      (at) =>
        `Mar  ${at + 1} 09:00:00 ${pick(at, 'web', 'db')} ${pick(at, 'cron[1]', 'kernel', 'sshd[22]', 'cron[3]', 'sudo', 'sshd[5]', 'My App[9]')}: `,
    ],
    [
      'logcat',
      (at) =>
        `03-02 09:00:0${at}.120  812  8${at} ${pick(at, 'D', 'I')} ${pick(at, 'Net', 'Power', 'Sync')}: `,
    ],
    ['klog', (at) => `I0302 09:00:0${at}.120000       1 ${pick(at, 'main', 'sync', 'pod')}.go:${at}1] `],
    ['bars', (at) => `2026-03-02 09:00:0${at}|${pick(at, 'Cart', 'Stock', 'Mail')}|77|`],
  ])('groups by statement behind a header of %s', async (_name, header) => {
    expect(await groups(messages.map((message, at) => header(at) + message))).toEqual([
      [1, 3],
      [2, 5],
      [4, 8],
      [6, 7],
    ]);
  });

  it("groups a system log by each program's statements", async () => {
    const lines = [
      ...['ann', 'bob', 'root', 'sync'].map(
        (name) => `sshd[1]: Failed password for ${name} from ::1 port 22 ssh2`,
      ),
      'sudo:      ann : TTY=pts/0 ; USER=root ; COMMAND=/usr/bin/apt install curl',
      'sudo:      bob : TTY=pts/1 ; USER=root ; COMMAND=/bin/ls',
      'kernel: [    0.120000]   Normal zone: 12 pages',
      'kernel:   Normal zone: 4096 pages',
      ...['cups', 'ntpd', 'nginx', 'redis', 'exim'].map((name) => `${name}: ${name} startup succeeded`),
    ];

    expect(await groups(lines.map((line) => `Mar  2 09:00:00 web ${line}`))).toEqual([
      [1, 2, 3, 4],
      [5, 6],
      [7, 8],
      [9],
      [10],
      [11],
      [12],
      [13],
    ]);
  });

  it('keeps apart what differs in its wording, its error code or its exception', async () => {
    const lines = [
      ...['started', 'paused', 'resumed', 'stopped', 'killed'].map(
        (verb) => `Worker 7 was ${verb} by the scheduler`,
      ),
      ...['ECONNREFUSED', 'ETIMEDOUT', 'ECONNRESET', 'EPIPE', 'ENOENT'].map(
        (code) => `Request failed with ${code}`,
      ),
      ...['open', 'drain', 'close', 'grow', 'shrink'].map((method) => `OAuth2Pool::${method} threw`),
      ...['TypeError', 'RangeError', 'java.io.IOException'].map((name) => `${name}: bad input`),
    ];

    expect(await groups(lines.map((line) => `2026-03-02T09:00:00Z ERROR ${line}`))).toHaveLength(
      lines.length,
    );
  });

  it('takes words for values once enough of them stand in one place', async () => {
    const lines = ['ann', 'bob', 'carla', 'dev'].map((name) => `ERROR Mailbox ${name} is over its quota`);

    expect((await on(lines, 'find-error-patterns')).patterns).toMatchObject([
      { pattern: 'Mailbox <*> is over its quota', count: 4 },
    ]);
  });

  it('does not take a dotted name for a verb because of how it ends', async () => {
    const lines = ['Mail.Fetch', 'Backup.nightly', 'Index.refreshing'].map(
      (job) => `ERROR org.shop.${job}: the job could not be started, and will wait for its next turn`,
    );

    expect(await groups(lines)).toEqual([[1, 2, 3]]);
  });

  it('takes short names in capitals for values, but not short error codes', async () => {
    const lines = ['AMS', 'FRA', 'LHR', 'SFO', 'EIO'].map(
      (name) => `ERROR Replica sync ${name} took too long to finish`,
    );

    expect(await groups(lines)).toEqual([[1, 2, 3, 4], [5]]);
  });

  it("groups JSON lines by their message and their error's", async () => {
    const lines = ['timeout after 30 ms', 'timeout after 9 ms', 'card declined'].flatMap((message, id) => [
      JSON.stringify({ level: 50, time: 1_772_442_000_000, id, err: { message }, msg: 'Payment failed' }),
      JSON.stringify({ message: 'Payment failed', error: message, level: 'error' }),
    ]);

    expect((await on(lines, 'find-error-patterns')).patterns).toMatchObject([
      { pattern: 'Payment failed: timeout after <*>', count: 4 },
      { pattern: 'Payment failed: card declined', count: 2 },
    ]);
  });

  it('pages the errors, commonest first, down to minCount', async () => {
    const lines = [
      'ERROR Disk full',
      'INFO Up',
      'ERROR Lost 1',
      'ERROR Lost 2',
      'ERROR Lost 3',
      'FATAL Disk full',
      'ERROR Odd',
    ];
    const first = await on(lines, 'find-error-patterns', { minCount: 2, limit: 1 });
    const second = await on(lines, 'find-error-patterns', { minCount: 2, cursor: first.nextCursor });

    expect(first).toMatchObject({ patterns: [{ pattern: 'Lost <*>' }], totalPatterns: 2, matchedEntries: 5 });
    expect(second).toMatchObject({ patterns: [{ pattern: 'Disk full', level: 'fatal' }], nextCursor: null });
  });
});

describe('tail-log', () => {
  const many = Array.from({ length: 30_000 }, (_, at) => `línea ${at} ✓`);

  it.each([
    ['a\nb\n', { lines: 1 }, ['b']],
    ['\uFEFFa\r\n\r\nb', { lines: 9 }, ['a', '', 'b']],
    ['', {}, []],
    [many, { lines: 5_000 }, many.slice(-5_000)],
    [many, { lines: 2, filter: 'LÍNEA 7 ' }, ['línea 7 ✓']],
    [gzipSync(many.join('\n')), { lines: 2, filter: '99 ' }, ['línea 29899 ✓', 'línea 29999 ✓']],
  ])('gives the last lines, case %#', async (content, args, lines) => {
    expect(await on(content, 'tail-log', args)).toEqual({ lines });
  });
});
