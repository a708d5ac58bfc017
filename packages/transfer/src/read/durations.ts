import { meaningsOf } from '../words/headings.ts';
import { unitNamed as nameOfUnit, workingUnitNamed } from '../words/meanings.ts';

export const HOUR = 3_600;

const SECONDS = { hours: HOUR, minutes: 60, seconds: 1 };

/** As Jira and GitLab count them unless told otherwise. */
const WORKING_SECONDS = { days: 8 * HOUR, weeks: 40 * HOUR };
export const WORKING_DAY = 'A day is taken as 8 hours, and a week as 5 days';

export function countsDays(text: string): boolean {
  return text.match(/\p{L}+/gu)?.some(workingUnitNamed) ?? false;
}

function spanNamed(word: string): number | undefined {
  const working = workingUnitNamed(word);
  return working ? WORKING_SECONDS[working] : unitNamed(word);
}

function unitNamed(word: string): number | undefined {
  const unit = nameOfUnit(word);
  return unit && SECONDS[unit];
}

/** The seconds in the unit that a column's name gives its numbers. */
export function unitOfColumn(name: string): number | undefined {
  return meaningsOf(name).map(unitNamed).find(Boolean);
}

/** Seconds in 1:02:03, 3:30, 12:40 min, 1h 30m, 1h30, 1d 4h or 1,5 h. Undefined for anything else, a bare number too. */
export function secondsIn(text: string, number: (text: string) => number | undefined): number | undefined {
  const plain = text.normalize('NFKC');
  const [, first, second, third, unit] =
    /^(\d+):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?\s*(\p{L}*)$/u.exec(plain) ?? [];
  if (first !== undefined) {
    const size = unit ? unitNamed(unit) : HOUR;
    if (third !== undefined) return size && Number(first) * HOUR + Number(second) * 60 + Number(third);
    return size === 1 ? undefined : size && (Number(first) + Number(second) / 60) * size;
  }

  const spelt = plain.replace(/^PT/, '').replace(/(?<=[hu]\s*)[0-5]\d$/i, '$&m');
  if (!/^(\d[\d.,]*\s*\p{L}+\.?\s*)+$/u.test(spelt)) return undefined;
  const seconds = [...spelt.matchAll(/(\d[\d.,]*)\s*(\p{L}+)/gu)]
    .map(([, count = '', name = '']) => (number(count) ?? Number.NaN) * (spanNamed(name) ?? Number.NaN))
    .reduce((sum, part) => sum + part);
  return Number.isNaN(seconds) ? undefined : seconds;
}
