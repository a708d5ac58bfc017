import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { openWorkbench } from '../shared/syntax/test/workbench.ts';
import { regexBuilder } from './index.ts';

const { tutti } = await openWorkbench([regexBuilder]);
const convert = async (pattern, from, to, flags = '') =>
  (await tutti.call('convert-regex', { pattern, from, to, flags })).converted;

it('stops a pattern that backtracks, says why, and answers others meanwhile', async () => {
  const stuck = tutti.refusal('test-regex', { pattern: '^(a+)+$', testStrings: [`${'a'.repeat(40)}!`] });
  const other = await tutti.call('test-regex', {
    pattern: '(?<n>\\p{L})\\d',
    flags: 'g',
    testStrings: ['é1 b2', 'é1', '11'],
  });

  expect(await stuck).toMatch(/Stopped after 750 ms.*backtracks/);
  expect(other.results).toMatchObject([
    { matches: [{ groups: { n: 'é' } }, { index: 3 }] },
    { matched: true },
    { matched: false },
  ]);
});

it('explains a pattern part by part', async () => {
  const { explanation } = await tutti.call('explain-regex', { pattern: '^id-(?<n>\\p{L}+?|[^\\d_]{2})$' });

  expect(explanation).toMatch(
    /start of.*the text "id-".*named n.*any letter.*lazy.*except any digit.*exactly 2/s,
  );
});

it('tells a catastrophic pattern from a safe one', async () => {
  expect(await tutti.call('optimize-regex', { pattern: '^(a+)+$' })).toMatchObject({
    catastrophic: true,
    optimized: '^(a+)$',
  });
  expect(await tutti.call('optimize-regex', { pattern: '^([0-9]+,)+$' })).toMatchObject({
    catastrophic: false,
    optimized: '^(\\d+,)+$',
  });
});

describe('convert-regex', () => {
  const TEXTS = [
    '2026-2026',
    '2026-2027',
    '٢٠٢٦-٢٠٢٦',
    '2026-2026\n',
    'A/b',
    'a\nb',
    '$15',
    '[&]',
    'é😀',
    '',
  ];
  const PATTERNS = [
    ['^(?<y>\\d{4})-\\k<y>$', ''],
    ['^a\\/B', 'i'],
    ['a[^]b', ''],
    ['^b$', 'm'],
    ['(?<=\\$)\\d+\\b', ''],
    ['^[[&\\]]+$', ''],
    ['\\u00e9\\u{1F600}', 'u'],
  ];
  const ENGINES = {
    python: [
      'python3',
      '-c',
      "import json,re,sys\nj=json.load(sys.stdin)\nprint(json.dumps([[bool(re.search(('(?%s)'%p['flags'] if p['flags'] else '')+p['pattern'],t)) for t in j['texts']] for p in j['patterns']]))",
    ],
    // Perl's /a is PCRE's default, and PCRE's u only says that the text is UTF-8.
    pcre: [
      'perl',
      '-MJSON::PP',
      '-0777',
      '-ne',
      '$j=decode_json($_); print encode_json([map { $p=$_; $f=$p->{flags}=~s/u//r; [map { /(?a$f)$p->{pattern}/ ? \\1 : \\0 } @{$j->{texts}}] } @{$j->{patterns}}])',
    ],
  };

  it.each(Object.keys(ENGINES))('gives patterns that match the same texts in %s', async (to) => {
    const patterns = await Promise.all(
      PATTERNS.map(([pattern, flags]) => convert(pattern, 'javascript', to, flags)),
    );
    const [program, ...args] = ENGINES[to];

    const theirs = JSON.parse(
      execFileSync(program, args, { input: JSON.stringify({ patterns, texts: TEXTS }), encoding: 'utf8' }),
    );

    expect(theirs).toEqual(
      PATTERNS.map(([pattern, flags]) => TEXTS.map((text) => new RegExp(pattern, flags).test(text))),
    );
  });

  it.each([
    ['(?<y>a)\\k<y>', 'javascript', 'python', '(?P<y>a)(?P=y)', ''],
    ['(?ix) \\A (?P<y>a{,2}) (?P=y) \\Z # twice', 'python', 'javascript', '^(?<y>a{0,2})\\k<y>$', 'i'],
    ['(?i)[[:alpha:]]\\p{Greek}\\Q.+\\E', 'go', 'java', '[A-Za-z]\\p{IsGreek}\\.\\+', 'i'],
    ['(?s)\\d.', 'java', 'rust', '(?s)[0-9].', ''],
  ])('converts %s from %s to %s', async (given, from, to, pattern, flags) => {
    expect(await convert(given, from, to)).toEqual({ pattern, flags });
  });

  it.each([
    ['a(?=b)', 'javascript', 'go', /lookahead is unsupported in Go/],
    ['(a)\\1', 'python', 'rust', /backreference is unsupported/],
    ['(?<=a+)b', 'javascript', 'python', /lookbehind of variable length/],
    ['\\p{L}', 'javascript', 'python', /Unicode property/],
    ['a++', 'pcre', 'javascript', /possessive/],
    ['(a', 'go', 'java', /not a valid pattern of Go/],
  ])('refuses %s from %s to %s', async (pattern, from, to, message) => {
    expect(await tutti.refusal('convert-regex', { pattern, from, to })).toMatch(message);
  });
});

it.each([
  [{ description: 'An e-mail address' }, 'a.b+c@mail.example.org', 'a@b'],
  [{ description: 'ipv6' }, '2001:db8::1', '2001::db8::1'],
  [{ examples: ['INV-2024-001', 'INV-2025-17'] }, 'INV-1999-5', 'ORD-2024-001'],
  [{ examples: ['AB12', 'XYZ34'], counterExamples: ['ABCD12'] }, 'QQ99', 'Q99'],
])('builds a pattern for %j', async (request, match, mismatch) => {
  const { pattern, flags } = await tutti.call('build-regex', request);

  expect([match, mismatch].map((text) => new RegExp(pattern, flags).test(text))).toEqual([true, false]);
});

it.each([
  ['an IPv4 address with a CIDR suffix', '10.0.0.0/8', '10.0.0.0', '10.0.0.0/33'],
  ['IP address with an optional port', '10.0.0.1', '10.0.0.1:65536'],
  ['IPv4 address without a port', '10.0.0.1', '10.0.0.1:80'],
  ['IPv4 address, not followed by a port', '10.0.0.1', '10.0.0.1:80'],
  ['CIDR block', '10.0.0.0/8', '10.0.0.0'],
  ['IPv4 or IPv6 address in CIDR notation', 'fe80::/64', 'fe80::', '10.0.0.0/64'],
  ['private IP addresses', '172.16.0.1', '172.32.0.1'],
  ['https URL on example.com', 'https://example.com/a', 'http://example.com', 'https://example.org'],
  ['URL ending in .pdf', 'https://a.org/b.pdf', 'https://a.pdf', 'https://a.org/b.png'],
  ['URL ending in .org', 'https://a.org', 'https://a.com/b.org'],
  ['comma-separated list of emails ending in .edu', 'a@b.edu, c@d.edu', 'a@b.edu, c@d.com'],
  ['lowercase UUID v4 without dashes', 'a'.repeat(12) + '4aaa8' + 'a'.repeat(15), 'a'.repeat(32)],
  ['date as DD-MM-YYYY', '31-01-2026', '2026-01-31'],
  ['time with seconds', '23:59:59', '23:59'],
  ['12-hour time with AM/PM', '9:30 PM', '13:30 PM'],
  ['semver with an optional v prefix and no prerelease', 'v1.2.3', '1.2.3-rc.1'],
  ['6-digit hex color without the #', 'a0b1c2', '#a0b1c2', 'abc'],
  ['positive integer of up to 3 digits', '120', '0', '-1', '1200'],
  ['number with two decimal places', '-1.50', '1.5'],
])('heeds every word of "%s"', async (description, match, ...mismatches) => {
  const { pattern, flags, unusedWords } = await tutti.call('build-regex', { description });

  expect([match, ...mismatches].filter((text) => new RegExp(pattern, flags).test(text))).toEqual([match]);
  expect(unusedWords).toEqual([]);
});

it.each([
  [{ description: 'an email address that is not disposable' }, ['not', 'disposable']],
  [{ description: 'IP address, not private' }, ['not', 'private']],
  [{ description: 'an invoice number', examples: ['INV-1'] }, ['invoice']],
])('says which words of %j it did not use', async (request, unusedWords) => {
  expect(await tutti.call('build-regex', request)).toMatchObject({
    unusedWords,
    notes: [expect.stringContaining(unusedWords.join(' '))],
  });
});
