import { keyOf, listed, ToolError } from '@tutti/core';
import type { RetroFormat } from '@tutti/events';

/** Only problems lead to actions. */
export type Tone = 'problem' | 'praise';

interface Format {
  categories: Record<string, Tone>;
  /** Where a card goes that Tutti makes, suggests or brings over from another format. */
  home: Record<Tone, string>;
}

export const FORMATS: Record<RetroFormat, Format> = {
  'mad-sad-glad': {
    categories: { mad: 'problem', sad: 'problem', glad: 'praise' },
    home: { problem: 'sad', praise: 'glad' },
  },
  '4ls': {
    categories: { liked: 'praise', learned: 'praise', lacked: 'problem', 'longed-for': 'problem' },
    home: { problem: 'lacked', praise: 'liked' },
  },
  'start-stop-continue': {
    categories: { start: 'problem', stop: 'problem', continue: 'praise' },
    home: { problem: 'stop', praise: 'continue' },
  },
};

/** No two formats share a category's name. */
export function toneOf(category: string): Tone {
  return Object.values(FORMATS).some(({ categories }) => categories[category] === 'praise')
    ? 'praise'
    : 'problem';
}

/** Where a card belongs in `format`, even if it was written under another. */
export function carriedInto(format: RetroFormat, category: string): string {
  const { categories, home } = FORMATS[format];
  return category in categories ? category : home[toneOf(category)];
}

/** Takes "Longed for" and "longed_for" too. */
export function categoryIn(format: RetroFormat, given: string): string {
  const letters = (name: string) => keyOf(name).replaceAll(/[\s_-]/g, '');
  const categories = Object.keys(FORMATS[format].categories);
  const category = categories.find((name) => letters(name) === letters(given));
  if (category) return category;
  throw new ToolError(
    'invalid_argument',
    `category: in a ${format} retro it must be ${listed(categories, 'or')}.`,
  );
}
