/** From the places in a name at which a part of a glob may begin, those at which it may end. */
type Part = (name: string, starts: readonly number[]) => readonly number[];

const TOKEN = /\[[^\]]+\]|@\(|[^]/g;
const CHOICES: Record<string, { or: string; close: string }> = {
  '{': { or: ',', close: '}' },
  '(': { or: '|', close: ')' },
  '@(': { or: '|', close: ')' },
};

/**
 * Matches `*`, `?`, `[a-z]`, `{a,b}`, `@(a|b)` and a leading `!`, in any letter case. It follows every
 * way through the glob at once, so each part runs once for a name. A regular expression would backtrack.
 */
export function globMatcher(glob: string): (name: string) => boolean {
  const isNegated = glob.startsWith('!');
  const whole = sequence(glob.slice(Number(isNegated)).toLowerCase().match(TOKEN) ?? [], []);
  return (name) => whole(name.toLowerCase(), [0]).includes(name.length) !== isNegated;
}

/** Takes tokens from the front, up to one of `stops`. */
function sequence(tokens: string[], stops: readonly string[]): Part {
  const parts: Part[] = [];
  for (let [token] = tokens; token !== undefined && !stops.includes(token); [token] = tokens) {
    tokens.shift();
    const marks = CHOICES[token];
    if (marks) parts.push(choice(tokens, marks));
    else parts.push(token === '*' ? anyText : oneCharacter(token));
  }
  return (name, starts) => parts.reduce((places, part) => part(name, places), starts);
}

function choice(tokens: string[], { or, close }: { or: string; close: string }): Part {
  const options: Part[] = [];
  let next: string | undefined;
  do options.push(sequence(tokens, [or, close]));
  while ((next = tokens.shift()) === or);
  if (next !== close) return () => [];
  return (name, starts) => [...new Set(options.flatMap((option) => option(name, starts)))];
}

const anyText: Part = (name, starts) => {
  const first = Math.min(...starts);
  return Array.from({ length: name.length + 1 - first }, (_, offset) => first + offset);
};

function oneCharacter(token: string): Part {
  const fits = token.length > 1 ? inClass(token) : (character: string) => [character, '?'].includes(token);
  return (name, starts) =>
    starts.filter((at) => at < name.length && fits(name.charAt(at))).map((at) => at + 1);
}

function inClass(token: string): (character: string) => boolean {
  const isNegated = /^\[[!^]/.test(token);
  const ranges = [...token.slice(isNegated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gs)];
  return (character) =>
    ranges.some(([, from = '', to = from]) => from <= character && character <= to) !== isNegated;
}
