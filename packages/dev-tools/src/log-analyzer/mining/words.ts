function setOf(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/));
}

/** Words that programmers write into messages, and that hardly ever name a thing. */
const PROSE =
  setOf(`a an the this that these all any no not none is are was were be been has have had can cannot
  could will would must should may do does did and or but if as so than then to of in on off at by for from with
  without into out up down over under after before while when now again already still only too new old first last
  next start stop begin end open close read write send sent receive get got set put add remove delete create update
  insert load save init exit enter leave lost found done ok success fail failure error warning timeout busy idle
  ready full empty valid invalid bad good unknown login logout connect disconnect accept reject allow deny enable
  disable lock unlock acquire release pause resume suspend sleep wake mount unmount install upgrade configure purge
  request response input output local remote high low min max complete commit rollback abort cancel retry reset
  restart reload shutdown startup finish run check sync flush show hide push pull data cache memory disk network
  file server client system service state status size time count address register mode type name value`);

/** Nouns that a name follows. */
const NAMING = setOf(`user username account host hostname node table column index database schema queue topic
  channel group role tenant customer bucket container pod namespace package module plugin device interface volume
  job worker service file directory folder key named called`);

const POINTING = setOf('for from to by on in at of as via');

export const UNITS = setOf(`b kb mb gb tb kib mib gib tib byte bytes ns us ms s sec secs second seconds
  millisecond milliseconds min mins minute minutes hour hours am pm utc gmt`);

export const CALENDAR = setOf('Mon Tue Wed Thu Fri Sat Sun Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec');

export const LITERALS = setOf('true false null nil undefined');

/** Whether a word is more likely a statement's own than a value: English, a code in capitals, or an exception. */
export function isWording(word: string): boolean {
  return PROSE.has(word.toLowerCase()) || isVerbOrCode(word);
}

/** Of dotted names, exceptions and constants say what happened; the rest say to what. */
export const TELLING_NAME = /(?:Exception|Error|\.[A-Z_]{4,})$/;

/** A few capitals are more often an abbreviated name than a code, unless they are an errno. */
export function isVerbOrCode(word: string): boolean {
  if (word.includes('.')) return TELLING_NAME.test(word);
  return /[a-z]{2}(?:ed|ing|ion|ly|ble|ful|ment|Error)$|^(?:[A-Z_]{5,}|E[A-Z]+)$/.test(word);
}

/** How strongly a word announces that a value comes next. */
export function cueOf(word = ''): 'naming' | 'pointing' | undefined {
  if (NAMING.has(word.toLowerCase())) return 'naming';
  return POINTING.has(word) ? 'pointing' : undefined;
}
