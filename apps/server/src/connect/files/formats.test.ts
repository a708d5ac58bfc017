import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { json } from './json.ts';
import { toml } from './toml.ts';

function connect(format, original, edits) {
  let text = original;
  const all = edits.map((edit) => {
    const { made, text: edited } = format.make(text, edit);
    text = edited;
    return made;
  });
  const undo = (from = text) =>
    all.reduceRight(
      (rest, made) => format.undo(rest, made, (value) => isDeepStrictEqual(value, made.value)),
      from,
    );
  return { text, undo };
}

describe('JSON', () => {
  const hook = { hooks: [{ url: 'ours' }] };
  const edits = [
    { path: ['env', 'A'], value: '1' },
    { path: ['env', 'B'], value: { deep: [true] } },
    { path: ['hooks', 'Stop'], value: hook, mark: 'ours' },
  ];

  it.each([
    '{}',
    '{\n  "a": 1\n}\n',
    '{"env":{"A":0},"hooks":{"Stop":[{"hooks":[]}]}}',
    '{\r\n\t"a": 1, // why\r\n\t"env": {},\r\n\t"hooks": { "Stop": [], },\r\n}\r\n',
    '// top\n{\n    "a": "http://x" // last\n    /* end */\n}',
    '{\n  // nothing yet\n}',
    '{ "env": { "A": "old" }, "env": { "C": 3 } }',
  ])('edits %j, and gives it back to the byte', (original) => {
    const { text, undo } = connect(json, original, edits);

    expect(json.read(text)).toMatchObject({
      env: { A: '1', B: { deep: [true] } },
      hooks: { Stop: expect.arrayContaining([hook]) },
    });
    if (original.includes('\r')) expect(text).not.toMatch(/[^\r]\n/);
    expect(undo()).toBe(original);
  });

  it('leaves what its user has changed or added since', () => {
    const { undo } = connect(json, '{}', edits);
    const since =
      '{"env":{"A":"2", // why\n"B":{"deep":[true]},"C":3},"hooks":{"Stop":[{"hooks":[{"url":"ours"},{"url":"mine"}]}]}}';

    expect(json.read(undo(since))).toEqual({
      env: { A: '2', C: 3 },
      hooks: { Stop: [{ hooks: [{ url: 'mine' }] }] },
    });
  });

  it('names what has the wrong shape', () => {
    expect(() => connect(json, '{"hooks":{"Stop":{}}}', edits)).toThrow('hooks.Stop is not an array');
    expect(() => connect(json, '[]', edits)).toThrow('the whole is not an object');
  });
});

describe('TOML', () => {
  const edits = [
    { path: ['mcp_servers', 'tutti'], value: { url: 'ours', http_headers: { A: 'b' } } },
    { path: ['otel', 'exporter', 'otlp-http'], value: { endpoint: 'ours' } },
  ];

  it.each([
    '',
    'model = "x"',
    '# top\r\n[otel]\r\nexporter = "none" # why\r\nenvironment = "dev"\r\n',
    'otel.exporter = "none"\n[mcp_servers.other]\ncommand = "x"\n\n',
    '[mcp_servers."tutti"]\ncommand = "node"\nargs = [\n  "stdio",\n]\n\n[mcp_servers.tutti.env]\nA = "1"\n[tui]\n',
  ])('edits %j, and gives it back to the byte', (original) => {
    const { text, undo } = connect(toml, original, edits);

    expect(toml.read(text)).toHaveProperty('mcp_servers.tutti', edits[0]?.value);
    expect(toml.read(text)).toHaveProperty('otel.exporter', { 'otlp-http': { endpoint: 'ours' } });
    expect(undo()).toBe(original);
  });

  it('keeps a table that its client has added since', () => {
    const { text, undo } = connect(toml, 'model = "x"\n', edits);

    expect(undo(`${text}\n[projects.a]\ntrust = true\n`)).toBe('model = "x"\n\n[projects.a]\ntrust = true\n');
  });

  it('names what it cannot read or add to', () => {
    expect(() => toml.read('a = 1\nb = = 2\n')).toThrow('on line 2');
    expect(() => connect(toml, 'mcp_servers = { a = { command = "x" } }', edits)).toThrow(
      'Write it as [mcp_servers]',
    );
  });
});
