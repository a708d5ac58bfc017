import fc from 'fast-check';
import { PROJECT_FILES } from '../lived-in/project-files.ts';

const FILES = Object.keys(PROJECT_FILES);
const DIFF = '--- a/a.ts\n+++ b/a.ts\n@@ -1 +1 @@\n-one()\n+eval(two)\n';

/** Texts that a field is likely to accept, by its name, so that calls get past validation. */
const FITTING: [name: RegExp, texts: string[]][] = [
  [/^projectName$|^projects$/, ['Apollo', 'apollo', 'PROJECT-1', 'project-1']],
  [/^(userId|assignee|approver)$/, ['owner', 'ada', 'bo']],
  [/^agent$/, ['']],
  [/^item$/, ['alpha']],
  [/^client$/, ['Acme', 'CLIENT-1']],
  [/^dbPath$/, ['shop.db']],
  [/^(directory|outputDir|projectPath|composePath)$/, ['.', 'src']],
  [/path[AB]?s?$/i, [...FILES, 'src/app.ts', 'src/price.ts', 'app.log', '.env', 'src']],
  [/^(taskIds?|blockedBy)$/, ['TASK-1', 'TASK-2', 'task-4']],
  [/^keyId$/, ['3', '4', '5']],
  [/ids?$|^moveTo$/i, ['1', '1', '2', '3']],
  [/date$|^(from|until|start|end)$/i, ['2026-03-04', '2026-03-10', '2031-12-31', '1970-01-01', '2199-12-31']],
  [/At$/, ['2026-03-02T09:00:00Z', '2026-03-29T02:30:00+02:00']],
  [/^timeZone$/, ['UTC', 'Pacific/Auckland']],
  [/^currency$/, ['EUR', 'JPY']],
  [/^email$/, ['cy@example.com']],
  [/^tables?(Name)?$|^keysOf$/, ['users', 'orders']],
  [/code[AB]?$/i, [PROJECT_FILES['src/price.ts'], PROJECT_FILES['src/app.ts'], 'class {']],
  [/^language$/, ['typescript', 'javascript']],
  [/^diff$/, [DIFF, DIFF.slice(0, 30)]],
  [/^pattern$/, [String.raw`^(?<year>\d{4})-\p{L}+$`, 'a|b*', '(', 'price', 'retro:*']],
  [/^flags$/, ['', 'i', 'gu']],
  [/^to$/, ['python', 'go']],
  [/^category$/, ['sad', 'glad', 'licences']],
  [/^(type|field)$/, ['email', 'integer', 'uuid']],
  [/^repo$/, ['acme/shop']],
  [/^server$/, ['scrum-board']],
  [/^tool$/, ['get-backlog']],
  [/^triggerEvent$/, ['deploy:*', 'retro:completed']],
  [/^cron$/, ['0 9 29 2 *', '0 0 31 2 *']],
];

export const AWKWARD_TEXTS = [
  ['', ' ', '\n', '\0', 'a\ud800', '🎻', '\u202eabc', 'İ', 'x'.repeat(201), 'y'.repeat(30_000)],
  ["'", '"', '\\', '%', '*', '[', '{', '{{a}}', '{{', '$1', '=1+1', '-1', '--help', 'null', '{}', '[]'],
  ['__proto__', 'constructor', 'toString', '0', '1e999', '9'.repeat(30), 'TASK-99999999999'],
  ['2026-02-30', '0000-01-01', '9999-12-31', '9999-12-31T23:59:59-23:59', 'src/app.ts/x'],
].flat();
const AWKWARD_NUMBERS = [0, -1, 0.5, 1e-9, 2 ** 31, 2 ** 53 - 1, -(2 ** 53), 1e21, 1e308];

/** Nothing generated may name another host, or a file outside the test's folder. */
const staysHome = (text) => !/^\s*[/~]|\.\.|:\/\/|https?:/i.test(text);

const anyText = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...AWKWARD_TEXTS) },
  { weight: 1, arbitrary: fc.string().filter(staysHome) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }).filter(staysHome) },
);
const anyNumber = fc.constantFrom(...AWKWARD_NUMBERS);
const { anyValue } = fc.letrec((tie) => ({
  anyValue: fc.oneof(
    { maxDepth: 2 },
    anyText,
    anyNumber,
    fc.constantFrom(null, true, false),
    fc.array(tie('anyValue'), { maxLength: 3 }),
    fc.dictionary(anyText, tie('anyValue'), { maxKeys: 3 }),
  ),
}));

const mostly = (usual, rare, odds = 3) => fc.oneof({ weight: odds, arbitrary: usual }, rare);

/**
 * Arguments for a tool's input schema. Most have the right types, with awkward values here and there.
 * The rest have one field of any shape, one missing or one too many. `url` is the only address among them.
 */
export function argumentsFor(inputSchema, { url }) {
  const fitting = [[/url$/i, [url]], ...FITTING];

  function valueOf(schema, name) {
    const options =
      schema.anyOf ??
      schema.oneOf ??
      (Array.isArray(schema.type) && schema.type.map((type) => ({ ...schema, type })));
    if (options) return fc.oneof(...options.map((option) => valueOf(option, name)));
    if (schema.enum) return fc.constantFrom(...schema.enum);
    if ('const' in schema) return fc.constant(schema.const);

    switch (schema.type) {
      case 'string': {
        const texts = fitting.find(([pattern]) => pattern.test(name))?.[1] ?? ['alpha', 'Beta', 'notes'];
        return mostly(fc.constantFrom(...texts), anyText);
      }
      case 'integer':
      case 'number': {
        const bounds = [schema.minimum, schema.maximum].filter((bound) => bound !== undefined);
        return mostly(fc.constantFrom(1, 1, 2, 3, 30), fc.constantFrom(...bounds, ...AWKWARD_NUMBERS));
      }
      case 'boolean':
        return fc.boolean();
      case 'null':
        return fc.constant(null);
      case 'array':
        return fc.array(valueOf(schema.items ?? {}, name), { maxLength: 3 });
      case 'object':
        return schema.properties ? fieldsOf(schema) : fc.dictionary(anyText, anyValue, { maxKeys: 3 });
      default:
        return anyValue;
    }
  }

  function fieldsOf({ properties, required = [] }) {
    const fields = Object.entries(properties).map(([name, schema]) => {
      const value = valueOf(schema, name);
      // Once there are several projects, few calls get far without naming one.
      if (name === 'projectName' && !required.includes(name))
        return [name, mostly(value, fc.constant(undefined))];
      const odds = ['cursor', 'expectedVersion', 'idempotencyKey'].includes(name) ? 8 : 2;
      return [name, required.includes(name) ? value : mostly(fc.constant(undefined), value, odds)];
    });
    return fc.record(Object.fromEntries(fields));
  }

  const wellFormed = fieldsOf(inputSchema);
  const spoilt = fc.constantFrom(...Object.keys(inputSchema.properties), 'unheardOf');
  const malformed = fc
    .tuple(wellFormed, spoilt, fc.option(anyValue, { nil: undefined }))
    .map(([args, name, value]) => ({ ...args, [name]: value }));
  return mostly(wellFormed, malformed);
}
