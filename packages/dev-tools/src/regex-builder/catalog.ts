import type { Description } from './description.ts';
import { escaped } from './infer.ts';

const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;
const HEXTET = '[0-9a-fA-F]{1,4}';
const LABEL = '[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?';
const DOMAIN = String.raw`(?:${LABEL}\.)+[A-Za-z]{2,63}`;
const [MONTH, DAY] = ['(?:0[1-9]|1[0-2])', String.raw`(?:0[1-9]|[12]\d|3[01])`];
const DATE = String.raw`\d{4}-${MONTH}-${DAY}`;
const PORT = String.raw`(?:6553[0-5]|655[0-2]\d|65[0-4]\d\d|6[0-4]\d{3}|[1-5]\d{4}|[1-9]\d{0,3})`;
const NUMBER = String.raw`(?:0|[1-9]\d*)`;

/** Eight groups, or up to seven around one `::`. */
const IPV6 = [
  `(?:${HEXTET}:){7}${HEXTET}`,
  ...[0, 1, 2, 3, 4, 5, 6].map(
    (before) => `${before === 0 ? ':' : `(?:${HEXTET}:){${before}}`}(?:(?::${HEXTET}){1,${7 - before}}|:)`,
  ),
  `(?:${HEXTET}:){7}:`,
].join('|');

const PRIVATE_IPV4 = String.raw`(?:10\.${OCTET}|172\.(?:1[6-9]|2\d|3[01])|192\.168)(?:\.${OCTET}){2}`;
const IDENTIFIERS = String.raw`[0-9A-Za-z-]+(?:\.[0-9A-Za-z-]+)*`;
const DATE_FIELDS: Record<string, string> = {
  yyyy: String.raw`\d{4}`,
  yy: String.raw`\d\d`,
  mm: MONTH,
  dd: DAY,
};
const DATE_LAYOUT = /(?:dd|mm)[-./ ]?(?:dd|mm)[-./ ]?(?:yy){1,2}|yyyy[-./ ]?mm[-./ ]?dd/;
const CIDR = /cidr(?: (?:block|range|prefix|mask))?|(?:subnet |net)mask|subnet|prefix length/;
const DASHES = /dash|hyphen/;
const COUNTS = 'zero one two three four five six seven eight nine ten'.split(' ');
const COUNT = String.raw`(\d{1,2}|${COUNTS.join('|')})`;

export interface Format {
  name: string;
  /** The words that ask for it. */
  asked: RegExp;
  /** Uses the words that qualify it. `named` are those that asked for it. */
  pattern(said: Description, named: string): string;
}

const port = (said: Description) => said.part(/port/, `:${PORT}`);
const seconds = (said: Description) => said.part(/second|hh:mm:ss/, String.raw`:[0-5]\d`, 'optional');
const clock = (said: Description) => String.raw`(?:[01]\d|2[0-3]):[0-5]\d${seconds(said)}`;

/** The quantifier for "4 digits", "2 to 4 digits" or "up to 4 digits". */
function amountOf(said: Description, unit: string): string | undefined {
  const [, bound, ...counts] =
    said.take(
      new RegExp(`(?:(up to|at most|at least)|exactly)? ?${COUNT}(?:(?: to |-)${COUNT})?[ -](?:${unit})`),
    ) ?? [];
  const [from, to] = counts.map((count) => (COUNTS.includes(count) ? COUNTS.indexOf(count) : count));
  if (from === undefined) return undefined;
  if (to !== undefined)
    return `{${Math.min(Number(from), Number(to))},${Math.max(Number(from), Number(to))}}`;
  if (bound === 'at least') return `{${from},}`;
  return bound ? `{${Math.min(1, Number(from))},${from}}` : `{${from}}`;
}

function domain(said: Description, usual = DOMAIN): string {
  const [, ending] = said.take(/(?:ending|ends|end) (?:in|with) \.([a-z]{2,})/) ?? [];
  if (ending) return String.raw`(?:${LABEL}\.)+${ending}`;
  const [, name] =
    said.take(
      /(?:(?:at|on|from|(?:ending|ends) (?:in|with)) (?:the )?(?:domain )?@?)((?:[a-z\d-]+\.)+[a-z]{2,})(?: domain)?/,
    ) ?? [];
  return name ? escaped(name) : usual;
}

function url(said: Description, named: string): string {
  // An address that ends in .org names a domain, and one that ends in .pdf a file.
  const [, extension] =
    said.take(
      /(?:ending|ends|end) (?:in|with) \.(?!(?:com|org|net|edu|gov|dev|app|info)\b)([a-z][a-z\d]{2,}|js|ts|md|gz)/,
    ) ?? [];
  const start = named === 'https' ? named : scheme(said);
  const host = domain(said, String.raw`${LABEL}(?:\.${LABEL})*`);
  const path = extension ? String.raw`\/[^\s?#]*\.${extension}` : String.raw`(?:[/?#]\S*)?`;
  return String.raw`${start}:\/\/${host}${said.part(/port/, `:${PORT}`, 'optional')}${path}`;
}

function sign(said: Description): string {
  if (said.take(/positive or negative|negative or positive|signed/)) return '[+-]?';
  if (said.refuses(/negative|sign/) || said.take(/unsigned/)) return '';
  if (said.take(/positive/)) return '(?=[0.]*[1-9])';
  return said.take(/(?<!(?:allow|allowing|be|optionally|including) )negative/) ? '-' : '[+-]?';
}

function scheme(said: Description): string {
  if (said.take(/http (?:or|and) https|https (?:or|and) http/)) return 'https?';
  return said.take(/https|secure/) ? 'https' : 'https?';
}

function uuid(said: Description, named: string): string {
  const version = /\d/.exec(named)?.[0] ?? said.take(/v(?:ersion)? ?([1-8])/)?.[1];
  const hex = (count: number) => `[0-9a-fA-F]{${count}}`;
  const middle = version ? [version + hex(3), `[89abAB]${hex(3)}`] : [hex(4), hex(4)];
  return [hex(8), hex(4), ...middle, hex(12)].join(said.part(DASHES, '-', 'required'));
}

function macAddress(said: Description): string {
  const marks = (said.take(/colon(?:[ -]separated)?/) ? ':' : '') + (said.take(DASHES) ? '-' : '');
  return `[0-9a-fA-F]{2}(?:[${marks || ':-'}][0-9a-fA-F]{2}){5}`;
}

function hexColour(said: Description): string {
  const hash = said.part(/(?:leading )?(?:#|hash)/, '#', 'required');
  const lengths = said.take(/([3468])(?: or ([3468]))?[ -](?:hex )?(?:digit|character)/)?.slice(1) ?? [
    '8',
    '6',
    '3,4',
  ];
  return `${hash}(?:${lengths.flatMap((length) => (length ? `[0-9a-fA-F]{${length}}` : [])).join('|')})`;
}

function decimal(said: Description): string {
  const places = amountOf(said, 'decimal place|decimal|place');
  const fraction = String.raw`\.\d${places ?? '+'}`;
  return String.raw`${sign(said)}\d+${places && !places.startsWith('{1,') ? fraction : `(?:${fraction})?`}`;
}

/** Common formats. A narrower one comes before a wider one. */
export const CATALOG: readonly Format[] = [
  {
    name: 'email',
    asked: /e-?mail/,
    pattern: (said) => String.raw`[\w%+'-]+(?:\.[\w%+'-]+)*@${domain(said)}`,
  },
  { name: 'slug', asked: /(?:url )?slug|kebab(?:[ -]case)?/, pattern: () => '[a-z0-9]+(?:-[a-z0-9]+)*' },
  {
    name: 'URL',
    asked: /url|link|web address|(?=https?\b(?!.*(?:url|link)))https?/,
    pattern: url,
  },
  { name: 'UUID', asked: /[ug]uid(?:v?[1-8])?/, pattern: uuid },
  {
    name: 'IPv6',
    asked: /ip ?v6/,
    pattern: (said) => `(?:${IPV6})${said.part(CIDR, String.raw`\/(?:12[0-8]|1[01]\d|[1-9]?\d)`)}`,
  },
  {
    name: 'IPv4',
    asked: /ip(?: ?v4|(?! v6))|(?<!ip.*)cidr(?!.*\bip)(?: block| range)?/,
    pattern(said, named) {
      const address = said.take(/private/) ? PRIVATE_IPV4 : String.raw`(?:${OCTET}\.){3}${OCTET}`;
      const length = String.raw`\/(?:3[0-2]|[12]?\d)`;
      return address + (named.startsWith('cidr') ? length : said.part(CIDR, length)) + port(said);
    },
  },
  { name: 'MAC address', asked: /mac/, pattern: macAddress },
  {
    name: 'ISO timestamp',
    asked: /(?:iso(?:[ -]?8601)? )?(?:(?<!unix )timestamp|date[ -]?(?:and |with )?time)/,
    pattern: (said) =>
      `${DATE}T${clock(said)}${said.part(/millisecond|fraction/, String.raw`\.\d+`, 'optional')}${said.take(/utc/) ? 'Z' : said.part(/time ?zone(?: offset)?|offset/, String.raw`(?:Z|[+-]\d\d:\d\d)`, 'optional')}`,
  },
  {
    name: 'date in a layout such as DD/MM/YYYY',
    asked: new RegExp(`${DATE_LAYOUT.source}|us date`),
    pattern(said, named) {
      said.take(/date/);
      const layout = DATE_LAYOUT.exec(named)?.[0] ?? 'mm/dd/yyyy';
      return layout.replaceAll(/yyyy|yy|mm|dd|./g, (part) => DATE_FIELDS[part] ?? escaped(part));
    },
  },
  { name: 'ISO date', asked: /(?:iso(?:[ -]?8601)? )?date/, pattern: () => DATE },
  {
    name: '12-hour time',
    asked: /12[ -]?h(?:our)?|am ?(?:\/|or) ?pm/,
    pattern(said) {
      for (const words of [/time/, /am ?(?:\/|or) ?pm/]) said.take(words);
      return String.raw`(?:1[0-2]|0?[1-9]):[0-5]\d${seconds(said)} ?[AaPp][Mm]`;
    },
  },
  {
    name: '24-hour time',
    asked: /time|(?<!time.*)hh:mm(?::ss)?/,
    pattern(said, named) {
      said.take(/24[ -]?h(?:our)?/);
      const layout = named.startsWith('hh') ? named : said.take(/hh:mm(?::ss)?/)?.[0];
      return layout
        ? String.raw`(?:[01]\d|2[0-3])${String.raw`:[0-5]\d`.repeat(layout.split(':').length - 1)}`
        : clock(said);
    },
  },
  {
    name: 'semantic version',
    asked: /semver(?: version)?|(?:semantic )?version/,
    pattern: (said) =>
      String.raw`${said.part(/(?:leading |prefix )?['"]?v['"]?(?: prefix)?/, 'v')}${NUMBER}\.${NUMBER}\.${NUMBER}` +
      said.part(/pre-?release(?: tag)?/, `-${IDENTIFIERS}`, 'optional') +
      said.part(/build(?: metadata)?/, String.raw`\+${IDENTIFIERS}`, 'optional'),
  },
  { name: 'hex colour', asked: /(?:hex(?:adecimal)? )?colou?r/, pattern: hexColour },
  { name: 'domain', asked: /domain(?: name)?|host ?name/, pattern: (said) => domain(said) + port(said) },
  {
    name: 'E.164 phone number',
    asked: /e\.?164/,
    pattern(said) {
      said.take(/(?:tele)?phone/);
      return String.raw`\+[1-9]\d{6,14}`;
    },
  },
  {
    name: 'phone number',
    asked: /(?:tele)?phone/,
    pattern: (said) =>
      String.raw`${said.part(/country code|international/, String.raw`\+\d{1,3}[ .-]?`, 'optional')}(?:\(\d{1,4}\)[ .-]?)?\d(?:[ .-]?\d){5,13}`,
  },
  {
    name: 'US ZIP code',
    asked: /(?:us )?zip/,
    pattern: (said) =>
      String.raw`\d{5}${said.take(/(?:5|five)[ -]digit/) ? said.part(/\+4|extension/, String.raw`-\d{4}`) : said.part(/\+4|extension/, String.raw`-\d{4}`, 'optional')}`,
  },
  {
    name: 'card number',
    asked: /(?:credit|payment) card|card number/,
    pattern: () => String.raw`\d(?:[ -]?\d){12,18}`,
  },
  { name: 'port', asked: /^(?:an? )?(?:tcp )?port/, pattern: () => PORT },
  {
    name: 'integer',
    asked: /integer|whole number|(?<=digit )(?:number|code|pin)/,
    pattern(said, named) {
      const digits = amountOf(said, 'digit');
      return String.raw`${/integer|whole/.test(named) ? sign(said) : ''}\d${digits ?? '+'}`;
    },
  },
  {
    name: 'decimal number',
    asked:
      /decimal number|float|(?<=^(?:an? )?(?:(?:non-)?negative |positive |(?:un)?signed )?)(?:decimal|number)/,
    pattern: decimal,
  },
];
