import { ToolError } from '@tutti/core';

/** A period that ends before it starts holds nothing, which would pass for an answer. */
export function checkPeriod(startDate: string | undefined, endDate: string | undefined): void {
  if (!startDate || !endDate || startDate <= endDate) return;
  throw new ToolError('invalid_argument', `endDate: ${endDate} is before startDate ${startDate}. Swap them.`);
}
