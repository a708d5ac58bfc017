const wordsIn = (words: string) => new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})$`);

/** Words for a secret itself, also where they are run together, as in `PGPASSWORD`. */
const SECRET =
  wordsIn(String.raw`\w*passw(?!ordless)\w* \w*secret(?!ar)\w* \w*token(?!i[sz])\w* \w*credential\w*
  \w*pass(?:phrase|code) (?!bypass|compass)\w*pass \w*pwd pw (?!monkey|turkey|hotkey|valkey)\w*keys? \w*apikey\w*
  creds? psk salt pepper pin pat mnemonic`);
/** Words for a subject that has a secret, and settings too: `AUTH` holds one, `AUTH_STRATEGY` does not. */
const SUBJECT = wordsIn(
  'auth authorization cookie signature sig private jwt bearer dsn webhook hmac otp totp',
);
/** These end a name without changing what it holds. */
const FORM = wordsIn(
  'value string code data hash phrase seed signing base b hex json pem old new prod dev test',
);
/** A name that ends so is about a secret, and holds none: `TOKEN_TTL`, `PASSWORD_FILE`. */
const ABOUT =
  wordsIn(`ttl timeout expiry expiration expires in lifetime length rounds enabled disabled required
  file path dir name header type method mode provider algorithm alg issuer audience host port domain prefix url uri
  endpoint username strategy policy driver backend store storage format encoding region scopes? field location`);
const AMOUNT = wordsIn(`max maximum min minimum num count limit budget size age per total bits bytes cost
  attempts retries iterations interval window threshold duration validity ms seconds minutes hours days tokens`);
const SWITCH = wordsIn('use allow enable disable require skip show hide is has verify');
const OPEN_KEY = /\b(?:sort|partition|foreign|cache|idempotency|object|public|publishable) key$/;
const OPEN_ID =
  /\b(?:sha|commit|revision|checksum|digest|version|(?:tenant|client|project|subscription|app|org|account) id)$/;

/** A licence's key, as against its name: `MIT`, `GPL-3.0-or-later`. */
const SERIAL = /^(?:[A-Z\d]{4,8}-){2,}[A-Z\d]{4,8}$/i;

const NO_SECRET =
  /^(?:true|false|yes|no|on|off|null|none|\$\{\w+\}|[.~]{0,2}\/[\w./-]+\.(?:json|pem|key|p12|txt))$/i;
const MEASURE = /^-?\d[\d_.]{0,11} ?(?:ms|[smhdwyk]|[kmg]b)?$/i;
const SETTING =
  /^(?:[a-z]{1,12}(?:[,_-][a-z]{1,12})*|[A-Z][a-z]+|[A-Z]{2,8}\d{0,3}|https?:\/\/\S+|\/[a-z/-]*)$/;

function wordsOf(name: string): string[] {
  return name
    .replaceAll(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean);
}

/** Whether a variable's name calls its value a secret, and the value could be one. */
export function isNamedSecret(name: string, value: string): boolean {
  const words = wordsOf(name);
  const has = (kind: RegExp) => words.some((word) => kind.test(word));
  if (has(/^licen[cs]e$/) && SERIAL.test(value)) return true;
  if ((!has(SECRET) && !has(SUBJECT)) || NO_SECRET.test(value)) return false;

  const head = words.findLast((word) => !FORM.test(word)) ?? '';
  if (words.includes('webhook') && /^ur[il]$/.test(head)) return true;
  if (ABOUT.test(words.at(-1) ?? '') || OPEN_KEY.test(words.join(' '))) return false;
  if (has(SWITCH) && /^[01]$/.test(value)) return false;
  // In MAX_PASSWORD, Max may be a person.
  if (SECRET.test(head) || SUBJECT.test(head))
    return !(head.includes('token') && has(AMOUNT) && MEASURE.test(value));
  if (MEASURE.test(value) && (has(AMOUNT) || !/\d{4}/.test(value))) return false;
  return has(SECRET) || !SETTING.test(value);
}

/** Whether a name is that of something which looks random and is no secret, such as a commit. */
export function isNamedOpen(name: string): boolean {
  const words = wordsOf(name);
  return OPEN_ID.test(words.join(' ')) && !words.some((word) => SECRET.test(word));
}
