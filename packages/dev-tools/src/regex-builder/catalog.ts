const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;
const HEXTET = '[0-9a-fA-F]{1,4}';
const LABEL = '[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?';
const DOMAIN = String.raw`(?:${LABEL}\.)+[A-Za-z]{2,63}`;
const [MONTH, DAY] = ['(?:0[1-9]|1[0-2])', String.raw`(?:0[1-9]|[12]\d|3[01])`];
const DATE = String.raw`\d{4}-${MONTH}-${DAY}`;
const TIME = String.raw`(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d)?`;
const NUMBER = String.raw`(?:0|[1-9]\d*)`;

/** Eight groups, or up to seven around one `::`. */
const IPV6 = [
  `(?:${HEXTET}:){7}${HEXTET}`,
  ...[0, 1, 2, 3, 4, 5, 6].map(
    (before) => `${before === 0 ? ':' : `(?:${HEXTET}:){${before}}`}(?:(?::${HEXTET}){1,${7 - before}}|:)`,
  ),
  `(?:${HEXTET}:){7}:`,
].join('|');

/** Common formats, each with the words that ask for it. A narrower one comes before a wider one. */
export const CATALOG: readonly { name: string; asked: RegExp; pattern: string }[] = [
  { name: 'email', asked: /e-?mail/, pattern: String.raw`[\w%+'-]+(?:\.[\w%+'-]+)*@${DOMAIN}` },
  { name: 'slug', asked: /slug|kebab/, pattern: '[a-z0-9]+(?:-[a-z0-9]+)*' },
  {
    name: 'URL',
    asked: /\b(urls?|links?|https?|web address)\b/,
    pattern: String.raw`https?:\/\/${LABEL}(?:\.${LABEL})*(?::\d{1,5})?(?:[/?#]\S*)?`,
  },
  { name: 'UUID', asked: /[ug]uid/, pattern: '[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}' },
  { name: 'IPv6', asked: /ip ?v6/, pattern: `(?:${IPV6})` },
  { name: 'IPv4', asked: /\bip( ?v4)?\b/, pattern: String.raw`(?:${OCTET}\.){3}${OCTET}` },
  { name: 'MAC address', asked: /\bmac\b/, pattern: '[0-9a-fA-F]{2}(?:[:-][0-9a-fA-F]{2}){5}' },
  {
    name: 'ISO timestamp',
    asked: /timestamp|date[ -]?(and )?time/,
    pattern: String.raw`${DATE}T${TIME}(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)?`,
  },
  { name: 'DD/MM/YYYY', asked: /dd\/mm\/yyyy/, pattern: String.raw`${DAY}\/${MONTH}\/\d{4}` },
  { name: 'DD.MM.YYYY', asked: /dd\.mm\.yyyy/, pattern: String.raw`${DAY}\.${MONTH}\.\d{4}` },
  { name: 'MM/DD/YYYY', asked: /mm\/dd\/yyyy|us date/, pattern: String.raw`${MONTH}\/${DAY}\/\d{4}` },
  { name: 'ISO date', asked: /\bdates?\b|yyyy-mm-dd/, pattern: DATE },
  { name: '24-hour time', asked: /^(?!.*(12|[ap]m\b)).*(\btime\b|hh:mm)/, pattern: TIME },
  {
    name: 'semantic version',
    asked: /semver|version/,
    pattern: String.raw`${NUMBER}\.${NUMBER}\.${NUMBER}(?:-[0-9A-Za-z-]+(?:\.[0-9A-Za-z-]+)*)?(?:\+[0-9A-Za-z-]+(?:\.[0-9A-Za-z-]+)*)?`,
  },
  { name: 'hex colour', asked: /colou?r/, pattern: '#(?:[0-9a-fA-F]{8}|[0-9a-fA-F]{6}|[0-9a-fA-F]{3,4})' },
  { name: 'domain', asked: /domain|host ?name/, pattern: DOMAIN },
  { name: 'E.164 phone number', asked: /e\.?164/, pattern: String.raw`\+[1-9]\d{6,14}` },
  {
    name: 'phone number',
    asked: /phone/,
    pattern: String.raw`(?:\+\d{1,3}[ .-]?)?(?:\(\d{1,4}\)[ .-]?)?\d(?:[ .-]?\d){5,13}`,
  },
  { name: 'US ZIP code', asked: /\bzip\b/, pattern: String.raw`\d{5}(?:-\d{4})?` },
  {
    name: 'card number',
    asked: /(credit|payment) card|card number/,
    pattern: String.raw`\d(?:[ -]?\d){12,18}`,
  },
  { name: 'integer', asked: /^(an? )?(integer|whole number)s?$/, pattern: String.raw`[+-]?\d+` },
  {
    name: 'decimal number',
    asked: /^(an? )?(decimal( number)?|float|number)s?$/,
    pattern: String.raw`[+-]?\d+(?:\.\d+)?`,
  },
];
