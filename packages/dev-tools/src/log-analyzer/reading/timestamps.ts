const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = String.raw`(?<name>${MONTHS.join('|')})[a-z]*`;
const CLOCK = String.raw`(?<hour>\d\d?):(?<minute>\d\d?):(?<seconds>\d\d?(?:[.,:]\d+)?)(?: ?(?<half>[AP]M)\b)?`;
const ZONE = String.raw`(?: ?(?<zone>Z\b|(?:UTC|GMT)?[+-]\d\d(?::?\d\d)?\b|UTC|GMT))?`;

/** Forms in which the order of day and month is certain. */
const FORMS = [
  String.raw`(?<year>\d{4})[-/.]?(?<month>\d\d)[-/.]?(?<day>\d\d)[T _-]+${CLOCK}${ZONE}`,
  String.raw`(?<![\d:])(?<day>\d\d?)[-/ ]${MONTH}[-/ ](?<year>\d{4})[: ]${CLOCK}${ZONE}`,
  String.raw`${MONTH} +(?<day>\d\d?),? (?<year>\d{4}),? ${CLOCK}${ZONE}`,
  String.raw`${MONTH} +(?<day>\d\d?) ${CLOCK}${ZONE}(?: (?<year>(?:19|20)\d\d)\b)?`,
  String.raw`^[FEWI]?(?<month>\d\d)-?(?<day>\d\d) ${CLOCK}`,
].map((source) => new RegExp(source, 'di'));
const EPOCH = /(?<![\w.-])1\d{9}(?:\d{3}|\.\d+)?(?![\w-])/;

const ZERO = 48;
const DAY_MS = 86_400_000;

/** Reads the times in one log, and notes what it had to assume. */
export class Timestamps {
  readonly #assumptions: Set<string>;
  readonly #modifiedAt: number;
  #form: RegExp | undefined;
  /** The last time read in full: the text on either side of its seconds, and when its minute began. */
  #minute: { before: string; after: string; start: number } | undefined;

  constructor(modifiedAt: number, assumptions: Set<string>) {
    this.#assumptions = assumptions;
    this.#modifiedAt = modifiedAt;
  }

  /** The first time in a text, in epoch milliseconds. */
  in(text: string): number | undefined {
    return this.#inSameMinute(text) ?? this.#read(text);
  }

  /** Seconds, or thousandths, millionths or billionths of them, whichever gives a year of this age. */
  ofNumber(epoch: number): number | undefined {
    let ms = epoch * 1_000;
    while (ms >= 1e13 && ms < Infinity) ms /= 1_000;
    return ms > 3e11 && ms < 1e13 ? Math.round(ms) : undefined;
  }

  /** Most lines share their minute with the line before, and reading a whole date is most of a line's cost. */
  #inSameMinute(text: string): number | undefined {
    const minute = this.#minute;
    if (!minute || text.slice(0, minute.before.length) !== minute.before) return undefined;
    let at = minute.before.length;
    let seconds = 0;
    for (; isDigit(text, at); at++) seconds = seconds * 10 + text.charCodeAt(at) - ZERO;
    let ms = 0;
    if (isDigit(text, at + 1) && '.,:'.includes(text.charAt(at))) {
      for (let worth = 100; isDigit(text, ++at); worth = Math.floor(worth / 10))
        ms += worth * (text.charCodeAt(at) - ZERO);
    }
    return text.startsWith(minute.after, at) ? minute.start + seconds * 1_000 + ms : undefined;
  }

  #read(text: string): number | undefined {
    if (!this.#form?.test(text)) this.#form = FORMS.find((form) => form.test(text));
    const match = this.#form?.exec(text);
    const [from, to] = match?.indices?.groups?.seconds ?? [];
    if (!match?.groups) return this.ofNumber(Number(EPOCH.exec(text)?.[0]));
    const start = this.#startOfMinute(match.groups);
    if (start === undefined) return undefined;
    this.#minute = {
      before: text.slice(0, from),
      after: text.slice(to, match.index + match[0].length),
      start,
    };
    return this.#inSameMinute(text);
  }

  #startOfMinute(parts: Partial<Record<string, string>>): number | undefined {
    const { year, name, half, zone } = parts;
    const month = name ? MONTHS.indexOf(name.toLowerCase()) : Number(parts.month) - 1;
    const day = Number(parts.day);
    const hour = half ? (Number(parts.hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(parts.hour);
    if (month < 0 || month > 11 || day < 1 || day > 31 || hour > 23) return undefined;

    if (!zone) this.#assumptions.add('Times without an offset are shown as they were written, as if in UTC.');
    const minute = Number(parts.minute) - offsetMinutes(zone);
    if (year) return Date.UTC(Number(year), month, day, hour, minute);

    this.#assumptions.add('The log gives no year, so it is taken from when the file was last changed.');
    const latestYear = new Date(this.#modifiedAt).getUTCFullYear();
    const time = Date.UTC(latestYear, month, day, hour, minute);
    return time <= this.#modifiedAt + DAY_MS ? time : new Date(time).setUTCFullYear(latestYear - 1);
  }
}

function isDigit(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code >= ZERO && code <= ZERO + 9;
}

function offsetMinutes(zone = 'Z'): number {
  const match = zone === 'Z' ? null : /([+-])(\d\d):?(\d\d)?/.exec(zone);
  if (!match) return 0;
  return (match[1] === '-' ? -1 : 1) * (Number(match[2]) * 60 + Number(match[3] ?? 0));
}
