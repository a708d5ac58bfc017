import { shortened } from '@tutti/wording';
import type { Question } from '../model.ts';

/** One row cannot be read. It is left out, and the rest go on. */
export class RowFault extends Error {}

/** The file can be read in more than one way, and an option must say which. */
export class Unclear extends Error {
  readonly question: Question;

  constructor(option: Question['option'], cause: string) {
    super(cause);
    this.question = { option, cause };
  }
}

export const quoted = (text: string) => `"${shortened(text, 60)}"`;
