import { counted } from '@tutti/core';
import type { Analysis } from './results.ts';

export function summarise(name: string, analysis: Analysis): string {
  const { entries, levels, timeRange, worstMinute, topErrors, errorPatternCount } = analysis;
  if (entries === 0) return `${quoted(name)} is empty.`;

  const period = timeRange ? `, from ${timeRange.start} to ${timeRange.end}` : '';
  const share = ((levels.error / entries) * 100).toFixed(1);
  const fatal = levels.fatal > 0 ? `, ${levels.fatal} of them fatal` : '';
  const errors = topErrors.slice(0, 5).map(({ pattern, count, firstLine }) => {
    return `- ${count} × ${quoted(pattern)}, first on line ${firstLine}`;
  });
  return [
    `${quoted(name)} has ${counted(analysis.totalLines, 'line')}${period}.`,
    `There are ${counted(levels.error, 'error')} (${share}% of entries${fatal}) and ${counted(levels.warn, 'warning')}.`,
    worstMinute &&
      worstMinute.errors > 1 &&
      `The worst minute began at ${worstMinute.start}, with ${worstMinute.errors}.`,
    errors.length > 0 && `The errors fall into ${counted(errorPatternCount, 'pattern')}. The commonest:`,
    errors.join('\n'),
    ...analysis.notes,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** A log's text stays text in Markdown. */
function quoted(text: string): string {
  return `\`${text.replaceAll('`', "'")}\``;
}
