import { ToolError } from '@tutti/core';
import { group, sum } from 'd3-array';
import { share, toMajor } from '../../shared/money.ts';
import type { LineItem } from './line-items.ts';
import { type Line, netOf, type Sheet, type Tax, taxesOn } from './sheet.ts';

/** A statement as earlier credit notes have left it. */
export interface Creditable {
  number: string;
  currency: string;
  lines: readonly Line[];
  /** Those not yet credited. */
  items: readonly LineItem[];
  earlier: readonly Sheet[];
}

export interface Credit {
  lines: Line[];
  taxes: Tax[];
  items: LineItem[];
}

/** Some lines and items, or with neither all that is left. A fee that is freed takes the time that it covered along. */
export function creditItems(
  statement: Creditable,
  wanted: { lines?: readonly number[] | undefined; itemIds?: readonly string[] | undefined; frees: boolean },
): Credit {
  const deciding = statement.items.filter(({ decides }) => decides);
  for (const line of wanted.lines ?? []) {
    lineAt(statement, line);
    if (!deciding.some((item) => item.line === line))
      throw new ToolError(
        'conflict',
        `lines: line ${line} of ${statement.number} has nothing left to credit.`,
      );
  }
  const known = new Set(deciding.map(({ sourceId }) => sourceId));
  const unknown = wanted.itemIds?.find((id) => !known.has(id));
  if (unknown)
    throw new ToolError(
      'not_found',
      `itemIds: ${unknown} is not on ${statement.number}, or is credited already.`,
    );

  const [lines, itemIds] = [new Set(wanted.lines), new Set(wanted.itemIds)];
  const isWhole = !wanted.lines && !wanted.itemIds;
  const isNamed = (item: LineItem) => isWhole || lines.has(item.line) || itemIds.has(item.sourceId);
  const fees = wanted.frees
    ? deciding
        .filter(isNamed)
        .map(({ line }) => lineAt(statement, line))
        .filter(({ kind }) => kind === 'fee')
    : [];
  const isUnderFreedFee = ({ line, date }: LineItem) => {
    const { kind, projectId } = lineAt(statement, line);
    return (
      kind === 'included' &&
      fees.some((fee) => fee.projectId === projectId && (fee.from ?? '') <= date && date <= (fee.to ?? date))
    );
  };
  const chosen = new Set(
    statement.items
      .filter((item) => (item.decides && isNamed(item)) || isUnderFreedFee(item))
      .map(({ itemId }) => itemId),
  );
  const items = statement.items.filter(({ itemId }) => chosen.has(itemId));
  if (items.length === 0)
    throw new ToolError('conflict', `statementId: ${statement.number} is wholly credited already.`);

  const open = group(statement.items, ({ line }) => line);
  const credited = [...group(items, ({ line }) => line)].map(([number, own]): Line => {
    const line = lineAt(statement, number);
    const rest = open.get(number) ?? [];
    // The last items take all that is left, so that the parts add up to the line.
    const isAll = own.length === rest.length || weightOf(rest) === 0;
    const amount = isAll
      ? leftOf(statement, line)
      : share(leftOf(statement, line), weightOf(own), weightOf(rest));
    const days = line.kind === 'fee' ? {} : { from: own[0]?.date ?? null, to: own.at(-1)?.date ?? null };
    return {
      ...line,
      ...days,
      amount: 0 - amount,
      seconds: line.seconds === null ? null : 0 - weightOf(own),
      itemCount: own.length,
    };
  });
  return { lines: credited, taxes: taxesOfCredit(statement, credited), items };
}

/** A reduction of one line, whose items stay billed. */
export function creditAmount(statement: Creditable, number: number, amount: number): Credit {
  const line = lineAt(statement, number);
  const left = leftOf(statement, line);
  if (amount > left) {
    const most = `${toMajor(Math.max(left, 0), statement.currency)} ${statement.currency}`;
    throw new ToolError(
      'invalid_argument',
      `amount: line ${number} has only ${most} left to credit, before tax.`,
    );
  }
  const lines = [
    {
      ...line,
      description: `Reduction: ${line.description}`,
      amount: -amount,
      seconds: null,
      hourlyRate: null,
      itemCount: 0,
    },
  ];
  return { lines, taxes: taxesOfCredit(statement, lines), items: [] };
}

const weightOf = (items: readonly LineItem[]) => sum(items, ({ weight }) => weight);

function lineAt({ lines, number }: Creditable, line: number): Line {
  const found = lines[line - 1];
  if (found) return found;
  throw new ToolError('not_found', `lines: ${number} has no line ${line}. Its last is ${lines.length}.`);
}

function leftOf({ earlier }: Creditable, { line, amount }: Line): number {
  return amount + netOf(earlier.flatMap(({ lines }) => lines).filter((credited) => credited.line === line));
}

/** The tax on all that is credited so far, less that of earlier notes. So notes for a whole statement add up to its tax. */
function taxesOfCredit({ earlier }: Creditable, lines: readonly Line[]): Tax[] {
  const before = earlier.flatMap((sheet) => sheet.lines);
  const taxAt = (taxes: readonly Tax[], percent: number) =>
    taxes.find((each) => each.percent === percent)?.tax ?? 0;
  const [was, is] = [taxesOn(before), taxesOn([...before, ...lines])];
  return taxesOn(lines).map(({ percent, net }) => ({
    percent,
    net,
    tax: taxAt(is, percent) - taxAt(was, percent),
  }));
}
