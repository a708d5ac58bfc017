import { type Entry, isError, isTrouble } from '../vocabulary.ts';
import { levelStatedIn } from './levels.ts';

const STACK_LINES = 6;
/** An error's own text may run to so many lines. */
const LONGEST_TEXT = 50;

const anyOf = (...forms: RegExp[]) => new RegExp(`^(?:${forms.map(({ source }) => source).join('|')})`);

const INDENTED = /^(?:\s|"?[}\])]+[,;]? ?$)/;
const FRAME = anyOf(
  /\s*at (?:\S.*[:(].*[\d)](?: \{| ~?\[.*\])?|\S+ \(<anonymous>\))$/,
  /[\s|]*File ".*", line \d/,
  /#\d+ +(?:\{main\}|\[internal|\S+\(\d+\): )/,
  /goroutine \d+ .*\[.*\]:$/,
);
/** What comes before the next exception of a chain. */
const LINK = anyOf(/During handling of the above/, /The above exception was/);
const TRACE_PART = anyOf(
  FRAME,
  LINK,
  /\s*(?:Caused by|Suppressed): |\s*\.\.\. ?(?:\d+ |additional frames)/,
  /Stack trace:$|\[stacktrace\]|\[previous exception\]|Next [\w\\]+(?::| in )|\s*thrown in /,
  /Node\.js v\d|Emitted '\w+' event |Require stack:|\(Use `node /,
  /\[signal SIG|runtime stack:/,
  /\[(?:SQL|parameters): |\(Background on this error/,
);
/** These belong to a trace only once one has begun. */
const TRACE_DETAIL = anyOf(/(?:DETAIL|HINT|CONTEXT|LINE \d+): /, /- (?:\/|[A-Z]:\\)/);
const GO_PART = anyOf(/[\w./*()[\]-]+\(.*\)$/, /created by /, /exit status \d+$/);
const XDEBUG_PART = /\bPHP (?:Stack trace:$| +\d+\. )/;

const TRACEBACK = 'Traceback (most recent call last):';
const EXCEPTION = /^(?:Uncaught )?[\w.$\\]*(?:Error|Exception|Interrupt|Throwable)(?: \[\w+\])?(?::|$)/;
const GROUP_NAME = /^ {2}\| (?=\w)/;
const THROWN_NAME = /^[\w.$\\]*[A-Z][\w$]*(?::|$)/;
/** A runtime's own report of a failure, which no logger announces. */
const CRASH = anyOf(/Exception in thread /, /(?:panic|fatal error): /, /(?:PHP )?(?:Fatal|Parse) error: /);
/** Node begins with the place, the source line and a caret, and only then names the error. */
const NODE_PLACE = /^(?:\/|file:\/\/|node:|[A-Z]:\\|\[eval\])\S*:\d+$/;
const CARET = /^\s*[~^]+\s*$/;

/** Whether a line says nothing of how the log's own lines are laid out. */
export function isOfTrace(line: string): boolean {
  return (
    [INDENTED, TRACE_PART, GO_PART, EXCEPTION, NODE_PLACE].some((form) => form.test(line)) ||
    line.endsWith(TRACEBACK)
  );
}

/** An entry that may yet get more lines: the rest of its text, and a trace of Python, Java, PHP, Go or Node. */
export class OpenEntry {
  entry: Entry;
  readonly number: number;
  readonly line: string;
  readonly stack: string[] = [];
  /** Set for a logger's line of text, whose message may go on. */
  readonly #isHeaded: boolean;
  /** Set where the first line does not say what failed, so that the exception does. */
  #isNameless = false;
  #awaits: 'python name' | 'caret' | 'node name' | 'node frames' | undefined;
  #hasException = false;
  #hasFrames = false;
  #isGo = false;
  #lines = 0;
  readonly #first: string;
  #last = '';

  /** `text` is the line without what a collector added. */
  constructor(entry: Entry, source: { number: number; line: string }, text: string, isBare: boolean) {
    this.entry = entry;
    this.number = source.number;
    this.line = source.line;
    this.#first = text;
    this.#isHeaded = !isBare && !text.startsWith('{');
    if (!isBare) {
      if (text.endsWith(TRACEBACK)) this.#awaits = 'python name';
    } else if (NODE_PLACE.test(text)) {
      this.#awaits = 'caret';
      this.#isNameless = true;
      this.entry = { ...entry, level: 'unknown' };
    } else if (text.endsWith(TRACEBACK) || EXCEPTION.test(text) || CRASH.test(text)) {
      this.#isNameless = text.endsWith(':') && !EXCEPTION.test(text);
      this.#hasException = !text.endsWith(':');
      if (text.startsWith('Traceback')) this.#awaits = 'python name';
      if (!isError(entry.level)) this.#failWith(entry.message);
    }
  }

  /** Takes a line that has no header, if it belongs here. Syslog's programs also indent lines that are entries. */
  takesBare(text: string, indentJoins: boolean): boolean {
    if (!this.#belongs(text, indentJoins)) return false;
    if (!this.#hasFrames && FRAME.test(text)) {
      this.#hasFrames = true;
      if (this.#awaits === 'node frames') this.#awaits = undefined;
      if (this.entry.level === 'unknown' && THROWN_NAME.test(this.entry.message))
        this.#failWith(this.entry.message);
    }
    if (this.#isNameless && GROUP_NAME.test(text)) this.#failWith(text.replace(GROUP_NAME, ''));
    this.#isGo ||= text.startsWith('goroutine ');
    this.#keep(text);
    return true;
  }

  /** Takes a line with a header of its own, if it is part of a trace that was logged line by line. */
  takesHeaded(next: Entry, line: string): boolean {
    if ((!isTrouble(this.entry.level) && !this.#awaits) || line.startsWith('{')) return false;
    // Where a header is only a level, "Stack trace:" and "Error:" pass for one.
    if (next.time === undefined && (this.#awaits || TRACE_PART.test(line) || CRASH.test(line)))
      return this.takesBare(line, true);
    if (!this.#isHeaded) return false;
    const { message } = next;
    const isSource = this.#awaits === 'python name' && (FRAME.test(this.#last) || CARET.test(message));
    if (message.endsWith(TRACEBACK) && (!this.#hasFrames || LINK.test(this.#last)))
      this.#awaits = 'python name';
    else if (this.#awaits === 'python name' && EXCEPTION.test(message)) this.#awaits = undefined;
    else if (!isSource && !TRACE_PART.test(message) && !XDEBUG_PART.test(line)) return false;
    this.#hasFrames ||= FRAME.test(message);
    this.#keep(message);
    return true;
  }

  #belongs(text: string, indentJoins: boolean): boolean {
    if (this.#awaits && this.#awaited(text)) return true;
    const awaitsTrace = isTrouble(this.entry.level) && !this.#hasFrames && !this.#hasException;
    if (text.endsWith(TRACEBACK) && !/^\s+\|/.test(text)) {
      if (!awaitsTrace && !LINK.test(this.#last)) return false;
      // A group of exceptions is indented to its end.
      if (text.startsWith('Traceback')) this.#awaits = 'python name';
      this.#hasFrames = true;
      return true;
    }
    const isInTrace = this.#hasFrames || this.#hasException || this.#isNameless;
    if (TRACE_PART.test(text) || (INDENTED.test(text) && (indentJoins || isInTrace))) return true;
    if ((isInTrace && TRACE_DETAIL.test(text)) || (this.#isGo && GO_PART.test(text))) return true;
    if (CRASH.test(text)) return this.#isEchoedBy(text);
    if (EXCEPTION.test(text)) {
      this.#hasException ||= awaitsTrace;
      return awaitsTrace;
    }
    if (!this.#isHeaded || !isTrouble(this.entry.level) || this.#lines >= LONGEST_TEXT) return false;
    return !NODE_PLACE.test(text) && !/^\W?\d{2}/.test(text) && levelStatedIn(text) === undefined;
  }

  /** Python and Node put lines of any look between a trace's start and the exception's name. */
  #awaited(text: string): boolean {
    if (this.#awaits === 'node frames') return this.#lines < LONGEST_TEXT && !NODE_PLACE.test(text);
    if (this.#awaits === 'caret') {
      if (CARET.test(text)) this.#awaits = 'node name';
      else if (this.#lines > 0) this.#awaits = undefined;
      return this.#awaits !== undefined;
    }
    if (this.#awaits === 'python name' && INDENTED.test(text)) return true;
    this.#awaits = this.#awaits === 'node name' && EXCEPTION.test(text) ? 'node frames' : undefined;
    if (text.endsWith(TRACEBACK)) return false;
    this.#hasException = true;
    if (this.#isNameless) this.#failWith(text);
    return true;
  }

  /** PHP both logs and shows an error, and Go's `log.Panic` logs before it panics. */
  #isEchoedBy(text: string): boolean {
    const said = text.slice(text.indexOf(':') + 1).trim();
    const isEcho =
      this.#first.endsWith(said) &&
      this.#first !== text &&
      !this.#isGo &&
      /^(?:panic|Fatal|Parse)/.test(text);
    if (isEcho && !isError(this.entry.level)) this.#failWith(text);
    return isEcho;
  }

  #failWith(message: string): void {
    this.entry = { level: 'error', time: this.entry.time, message };
  }

  #keep(text: string): void {
    this.#lines++;
    this.#last = text;
    // The last place always holds the latest line, which is where a cause stands.
    this.stack[Math.min(this.stack.length, STACK_LINES - 1)] = text.trim();
  }
}
