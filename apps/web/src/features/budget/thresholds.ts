import { readNumber } from '../../ui/forms/numbers.ts';

type Thresholds = { percentages: number[]; fault?: undefined } | { percentages?: undefined; fault: string };

/** Reads "80, 100", "80 87,5" or "50,80,100". A percentage has two decimals at most, which tells most commas apart. */
export function readThresholds(typed: string): Thresholds {
  const percentages: number[] = [];
  for (const word of typed
    .normalize('NFKC')
    .split(/[\s;%]+|,(?!\d)|(?<!\d),/)
    .filter(Boolean)) {
    const [, whole, decimals] = /^(\d+),(\d\d?)$/.exec(word) ?? [];
    if (Number(decimals) > Number(whole) && decimals?.length === 2) {
      return {
        fault: `“${word}” could be one percentage or two. Type ${whole}.${decimals} or ${whole}, ${decimals}`,
      };
    }
    const parts = whole ? [`${whole}.${decimals}`] : word.split(',');
    const numbers = parts.map((part) => readNumber(part, 'en') ?? 0);
    if (numbers.some((percent) => percent < 1)) return { fault: 'Type percentages, such as 80, 100' };
    // In "80,87,5" the 5 is no threshold of its own.
    if (numbers.some((percent, index) => percent < (numbers[index - 1] ?? 0))) {
      return { fault: `Put a space between the percentages in “${word}”` };
    }
    percentages.push(...numbers);
  }
  return { percentages };
}
