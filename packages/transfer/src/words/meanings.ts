import { wordOf } from '../read/text.ts';
import { ANSWERS, PRIORITIES, STATUSES, TYPES, UNITS, WORKING_UNITS } from './table.ts';

export const spellingsIn = (entry: string) => entry.split(/[|,]/).filter((spelling) => spelling.trim());

/** Finds which of a table's meanings a cell has. An ending in brackets, as in "Terminé(e)", and a number in front do not count. */
function vocabulary<Meaning extends string>(table: Record<Meaning, string>) {
  const known = new Map<string, Meaning>();
  for (const meaning in table)
    for (const spelling of [meaning, ...spellingsIn(table[meaning])]) known.set(wordOf(spelling), meaning);
  return (text: string) => known.get(wordOf(text)) ?? known.get(wordOf(text.replace(/^\d+|\(.*\)$/g, '')));
}

export const typeNamed = vocabulary(TYPES);
export const priorityNamed = vocabulary(PRIORITIES);
export const statusNamed = vocabulary(STATUSES);
export const answerNamed = vocabulary(ANSWERS);
export const workingUnitNamed = vocabulary(WORKING_UNITS);
export const unitNamed = vocabulary(UNITS);
