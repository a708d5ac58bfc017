import { STATUS_CODES } from 'node:http';
import { constantCase } from 'change-case';

const BY_NAME = new Map(
  Object.entries(STATUS_CODES).map(([code, phrase = '']) => [constantCase(phrase), Number(code)]),
);

/** 204 for `204`, and for the `NO_CONTENT` by which the frameworks and their helpers name it. */
export function statusOf(spelled: string | undefined): number | undefined {
  return /^[1-5]\d\d$/.test(spelled ?? '') ? Number(spelled) : BY_NAME.get(constantCase(spelled ?? ''));
}
