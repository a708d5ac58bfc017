import { isNamedOpen, isNamedSecret } from './secret-names.ts';

export const MASK = '********';

const KNOWN_TOKEN =
  /-----BEGIN |\b(?:(?:AKIA|ASIA)[A-Z\d]{16}|gh[pousr]_\w{20}|github_pat_\w{20}|glpat-[\w-]{16}|xox[a-z]-[\w-]{10}|[sr]k[_-][\w-]{12}|whsec_\w{10}|npm_\w{30}|AIza[\w-]{30}|SG\.[\w-]{16}|eyJ[\w-]{8,}\.[\w-]{8})|\b(?:Bearer|Basic) \S{8}|hooks\.slack\.com\/|\/api\/webhooks\//;
/** To the last `@`, since people do not escape the marks in their passwords. A web address's port is none. */
const URL_USER = /(:\/\/)(?!(?<=https?:\/\/)[\w.-]+:\d+\/)([^\s:/@]*:)?(\S*)@/g;
const PAIR = /([\w.-]{1,60})(["']?\s?[=:]\s?)("[^"]*"|'[^']*'|(?!\/\/)[^\s&;,"'?]+)/g;

/** A value with its secrets masked: all of it, or in a URL or connection string just those parts. */
export function masked(name: string, value: string): string {
  if (value === '') return value;
  if (isNamedSecret(name, value) || KNOWN_TOKEN.test(value)) return MASK;
  if (isNamedOpen(name) && /^[\w.-]+$/.test(value)) return value;
  return value
    .replaceAll(URL_USER, (whole, slashes: string, user: string | undefined, rest: string) =>
      user === undefined && rest.includes('/') ? whole : `${slashes}${user ?? ''}${MASK}@`,
    )
    .replace(/^([\w.-]+:)\S+(@(?:tcp|unix)\()/, `$1${MASK}$2`)
    .replaceAll(PAIR, (whole, key: string, sign: string, rest: string) =>
      isNamedSecret(key, rest.replaceAll(/^["']|["']$/g, '')) && !rest.startsWith(MASK)
        ? key + sign + MASK
        : whole,
    )
    .replaceAll(/[\w+-]{20,}={0,2}/g, (run) => (looksRandom(run) ? MASK : run))
    .replace(/^(?=.*[A-Z].*[A-Z])(?=.*\d)[A-Za-z\d+][A-Za-z\d+/]{29,}={0,2}$/, MASK);
}

/** Generated keys change between digits, capitals and small letters far more often than names do. */
function looksRandom(run: string): boolean {
  const changes = run.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[a-zA-Z])/g)?.length ?? 0;
  return changes >= run.length / 5 || /^[\da-f]{32,}$/i.test(run);
}
