import type { Skipped } from '@tutti/workbench';
import type { Node } from 'oxc-parser';
import type { Tracer, Trial } from './tracing/tracer.ts';
import { Guess, listOf, type Value } from './tracing/values.ts';

/** What stands in a path for a prefix that only running would tell. */
const UNKNOWN_PREFIX = '/:unknownPrefix';

/** What could not be told about an app's routes, or had to be assumed. */
export class Gaps {
  readonly #tracer: Tracer;
  readonly #found: { at: Node; subject: string; fault: string; trial: Trial | undefined }[] = [];

  constructor(tracer: Tracer) {
    this.#tracer = tracer;
  }

  add(at: Node, subject: string, fault: string): void {
    this.#found.push({ at, subject, fault, trial: this.#tracer.trial });
  }

  /** The texts of a path or a list of paths. One that cannot be told is named, and left out. */
  texts(value: Value, at: Node, subject = 'The path', otherwise?: string): string[] {
    return listOf(value).flatMap((item) => {
      const text = this.#tracer.textOf(item);
      if (text instanceof Guess) {
        this.add(at, subject, `depends on a setting or a condition. It was taken to be "${text.text}".`);
        return text.text;
      }
      if (text !== undefined) return text;
      const cause = item instanceof RegExp ? 'is a regular expression' : 'is computed at run time';
      this.add(at, subject, `${cause}, so ${otherwise ? `${otherwise} stands for it` : 'it is left out'}.`);
      return otherwise ?? [];
    });
  }

  prefixes(value: Value, at: Node, subject = 'The prefix'): string[] {
    return value === undefined ? [''] : this.texts(value, at, subject, UNKNOWN_PREFIX);
  }

  list(): Skipped[] {
    return this.#found
      .filter(({ trial }) => this.#tracer.stands(trial))
      .map(({ at, subject, fault }) => {
        const { file, line } = this.#tracer.project.placeOf(at);
        return { file, reason: `${subject} on line ${line} ${fault}` };
      });
  }
}
