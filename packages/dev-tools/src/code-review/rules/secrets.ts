import type { Role } from '../roles.ts';

const KNOWN_FORMATS: [string, RegExp][] = [
  ['An AWS access key', /\b(AKIA|ASIA)[A-Z\d]{16}\b/],
  ['A GitHub token', /\b(gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{40,})/],
  ['A GitLab token', /\bglpat-[\w-]{20,}/],
  ['A Slack token', /\bxox[abeprs]-[\w-]{10,}|hooks\.slack\.com\/services\/T\w+\/B\w+\/\w+/],
  ['A Stripe key', /\b[sr]k_live_[A-Za-z\d]{16,}/],
  ['A Google API key', /\bAIza[\w-]{35}/],
  ['An npm token', /\bnpm_[A-Za-z\d]{36}\b/],
  ['An API key', /\bsk-(?=[\w-]{0,80}\d)[\w-]{32,}|\bSG\.[\w-]{22}\.[\w-]{43}/],
];
/** Tests and docs make these up for themselves. */
const HOME_MADE_FORMATS: [string, RegExp][] = [
  ['A private key', /-----BEGIN [A-Z ]*PRIVATE KEY( BLOCK)?-----(\s*$|\\n\w)/],
  ['A Stripe key', /\b[sr]k_test_[A-Za-z\d]{16,}/],
  ['A signed token', /\beyJ[\w-]{10,500}\.eyJ[\w-]{10,}\.[\w-]{10,}|\bBearer (?=[\w.-]{0,80}\d)[\w.-]{24,}/],
];
const URL_PASSWORD = /:\/\/[^\s:/@'"`]{0,80}:([^\s/@'"`]{3,200})@(?!localhost|127\.|[\w.]*example\.)[\w-]+\./;
const MADE_UP = /EXAMPLE|REDACTED|x{6}|X{6}|0{8}|1234567|abcdefg/;
/** `forgotPassword: 'forgot-password'` is a route, a label or an error's code. */
const NAMES_A_STEP =
  /(forgot|reset|change|confirm|invalid|wrong|incorrect|missing|show|hide|enter|update|set|current|new|old)[_-]?pass/i;
const SECRET_NAME =
  /(pass(word|wd|phrase)|(^|[_.-])(pass|pwd)|secret|token|(api|access|private|secret|signing|encryption)[_-]?key)$/i;
const PLACEHOLDER =
  /^(\$|%|<|\[|\{\{|\*+$|x+$|your|my[-_]|example|dummy|fake|test|change[-_]?(me|it)|placeholder|redacted|pass(word)?$)|\$\{|\.\.\./i;
/** What stands in for a secret that is absent or hidden, or says what kind of field holds one. */
const STATE =
  /^(not?[_-]\w+|[a-z]{4,8}ed|private|public|hidden|optional|string|unknown|default|include|_\w+_)$/i;
/** Names a field that holds one, such as `oauth2Response.access_token`. */
const FIELD = /^[a-z]\w*(\.[a-z]\w*)*\.[a-z_]*(token|secret|password|key)$/i;
/** A setting that is commented out shows how to write one. */
const COMMENT = /^\s*(#|\/\/|;|\*)/;
const DOC_COMMENT = /^\s*\*\s/;
/** A name that says that its value guards nothing real. */
const FOR_SHOW = /^(seed_|demo|example|sample|dummy|fake|mock)/i;
const SETTING =
  /(?<![\w.-])([\w.-]{3,80})["']?\s*(?::=|=>|[:=])\s*(?:"([^"]*)"|'([^']*)'|([^\s"'#,;()[\]]+)\s*(?:#.*)?$)/g;

export function keepOutOfCode(what: string): string {
  return `${what}. Revoke it, and read it from the environment or a secret store.`;
}

/** Whether a value under this name is a credential, and not a label, a placeholder or another name. */
export function isSecretAssignment(name: string, value: string): boolean {
  if (
    !SECRET_NAME.test(name) ||
    FOR_SHOW.test(name) ||
    value.length < 6 ||
    /\s|^(\.{0,2}\/|https?:)|\.(png|svg|json|pem|txt|html)\b/.test(value)
  )
    return false;
  if (
    [PLACEHOLDER, STATE, FIELD].some((form) => form.test(value)) ||
    /^[A-Z]+(_[A-Z]+)+$|^[\^~]?\d+\.\d+/.test(value)
  )
    return false;
  if (
    !/\d/.test(value) &&
    (NAMES_A_STEP.test(name) || /[_.:/-]pass(word)?|password[_.:/-]|\P{ASCII}/iu.test(value))
  )
    return false;
  // A check may pass too, and a label is a word with a capital.
  if (/^(pass|pwd)$/i.test(name) && /^[a-z_.()-]+$/i.test(value)) return false;
  if (/^\p{Lu}\p{Ll}+:?$/u.test(value)) return false;
  const letters = (text: string) => text.toLowerCase().replaceAll(/[^a-z\d]/g, '');
  if (
    letters(name).includes(letters(value)) ||
    (letters(value).endsWith(letters(name)) && !/secret$/i.test(name))
  )
    return false;
  // A key that is a number is an account's id.
  if (/key$/i.test(name) && /^\d+$/.test(value)) return false;
  // Parsers have tokens too.
  return !/token$/i.test(name) || (/\d/.test(value) && value.length >= 12);
}

/** Names a secret on a line of any language. `bySetting` also judges `name = value` by its name. */
export function secretOn(
  line: string,
  { bySetting, role, next = '' }: { bySetting: boolean; role: Role; next?: string },
): string | undefined {
  // A key's header with no key under it is a template or a hint.
  if (/PRIVATE KEY-----\s*$/.test(line) && /^\s*(\$\{|\.\.\.|<|\{\{)/.test(next)) return undefined;
  const formats =
    role === 'sample' || DOC_COMMENT.test(line) ? KNOWN_FORMATS : [...KNOWN_FORMATS, ...HOME_MADE_FORMATS];
  const [known] =
    formats.find(
      ([, format]) => format.test(line) && !((role === 'sample' || COMMENT.test(line)) && MADE_UP.test(line)),
    ) ?? [];
  if (known) return keepOutOfCode(`${known} is hard-coded here, and is a secret`);
  if (role === 'sample') return undefined;
  const password = URL_PASSWORD.exec(line)?.[1];
  if (password && !PLACEHOLDER.test(password)) return keepOutOfCode('A URL holds a secret password');

  for (const [, name = '', double, single, bare] of bySetting && !COMMENT.test(line)
    ? line.matchAll(SETTING)
    : []) {
    const isReference = bare !== undefined && /^[a-z_]+(\.\w+)+$|^[a-z_]+$/i.test(bare) && /\s=\s/.test(line);
    const value = double ?? single ?? bare ?? '';
    // A throw-away database in CI or Compose has a password that somebody made up on the spot.
    const isThrowAway =
      role === 'tooling' && (/^[a-z_-]+$/i.test(value) || /p[a4@]ss|secret|admin|root/i.test(value));
    if (!isReference && !isThrowAway && isSecretAssignment(name, value)) {
      return keepOutOfCode(`A secret is hard-coded in ${name}`);
    }
  }
  return undefined;
}
