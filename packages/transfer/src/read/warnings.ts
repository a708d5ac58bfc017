import { counted } from '@tutti/wording';

const MOST = 20;

/** Gathers what is worth a warning, so that each is told once with its rows. */
export class Warnings {
  readonly #rows = new Map<string, number[]>();

  add(row: number, warning: string): void {
    const rows = this.#rows.get(warning) ?? [];
    if (rows.at(-1) !== row) rows.push(row);
    this.#rows.set(warning, rows);
  }

  /** `text`, or as much of it as can be kept. */
  within(row: number, text: string, longest: number): string {
    if (text.length <= longest) return text;
    this.add(row, `A text was cut at ${longest.toLocaleString('en')} characters`);
    return `${text.slice(0, longest - 1).replace(/\p{Surrogate}$/u, '')}…`;
  }

  list(): string[] {
    const all = [...this.#rows].map(([warning, [first, ...others]]) => {
      return `${warning} (row ${first}${others.length > 0 ? ` and ${counted(others.length, 'other')}` : ''}).`;
    });
    return all.length > MOST
      ? [...all.slice(0, MOST), `And ${counted(all.length - MOST, 'more warning')}.`]
      : all;
  }
}
