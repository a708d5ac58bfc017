/**
 * Reads a number as people type it: 1,000.50, 1.000,50, 1 000 or 45,25. Only a lone sign before
 * three digits could be either kind, and there the reader's locale decides.
 */
export function readNumber(typed: string, locale?: string): number | undefined {
  const text = typed
    .normalize('NFKC')
    .replaceAll(/\s*\p{Sc}\s*|(?<=\d)[\s'’](?=\d{3}(?!\d))/gu, '')
    .trim()
    .replace('−', '-');
  const usual = writeNumber(1.5, locale).includes(',') ? ',' : '.';
  for (const point of [usual, usual === '.' ? ',' : '.']) {
    const group = point === '.' ? ',' : '.';
    const whole = String.raw`\d*|[1-9]\d{0,2}(?:[${group}]\d{2,3})*[${group}]\d{3}`;
    if (!new RegExp(String.raw`^-?(?=.*\d)(?:${whole})(?:[${point}]\d*)?$`).test(text)) continue;
    return Number(text.replaceAll(group, '').replace(point, '.'));
  }
  return undefined;
}

/** Text for a field, which reads back as the same number. */
export function writeNumber(number: number | null | undefined, locale?: string): string {
  return (
    number?.toLocaleString(locale, {
      useGrouping: false,
      maximumFractionDigits: 3,
      numberingSystem: 'latn',
    }) ?? ''
  );
}
