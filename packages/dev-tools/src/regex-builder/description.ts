/** Words that ask for nothing. */
const FILLER = new Set(
  `a an the of for to in as at by that which is are be it its with and like such i me need want please match matches
  matching validate validates valid validation check find extract regex regexp regular expression pattern string
  strings text format formatted standard address addresses number numbers code codes value values only must should
  has have having including followed plus suffix notation style any`.split(/\s+/),
);
const NEGATION = String.raw`\b(?:no|not|non|never|without|except|excluding)[ -](?:(?:followed by|ending (?:in|with)|including|having|with) )?(?:(?:an?|the|any) )?`;
const OPTION = String.raw`\b(?:optional(?:ly)?|maybe|with or without) (?:(?:an?|the|with|followed by) )*`;

/** A description, which remembers the words that have been used. */
export class Description {
  #rest: string;

  constructor(text: string) {
    this.#rest = text.toLowerCase().replaceAll(/\s+/g, ' ').trim();
  }

  /** Uses the first words that fit, unless they are negated. */
  take(words: RegExp): RegExpExecArray | undefined {
    return this.#use(`(?<!${NEGATION})(?:${words.source})`);
  }

  /** Whether it says to leave something out. */
  refuses(words: RegExp): boolean {
    return this.#use(`${NEGATION}(?:${words.source})`) !== undefined;
  }

  /** A part's pattern as it is asked for: required, optional or left out. Unmentioned, it is as `usual`. */
  part(words: RegExp, pattern: string, usual: 'required' | 'optional' | 'absent' = 'absent'): string {
    const forms = { required: pattern, optional: `(?:${pattern})?`, absent: '' };
    if (this.#use(`${OPTION}(?:${words.source})|(?:${words.source}) (?:is optional|optional$)`))
      return forms.optional;
    if (this.refuses(words)) return forms.absent;
    return this.take(words) ? forms.required : forms[usual];
  }

  unused(): string[] {
    const words = this.#rest.split(' ').map((word) => word.replaceAll(/^[("',]+|[)"',.:;!?]+$/g, ''));
    return words.filter((word) => word !== '' && !FILLER.has(word));
  }

  #use(source: string): RegExpExecArray | undefined {
    const match = new RegExp(`(?<![a-z\\d])(?:${source})(?:e?s)?(?![a-z\\d])`).exec(this.#rest);
    if (!match) return undefined;
    this.#rest = `${this.#rest.slice(0, match.index)} ${this.#rest.slice(match.index + match[0].length)}`;
    return match;
  }
}
