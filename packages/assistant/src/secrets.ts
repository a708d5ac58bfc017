import { HIDDEN, isSecretName, Result, withoutSecrets } from '@tutti/core';

// A tool's secret fields reach neither a model nor a stored conversation.

/** Such a token is no secret, and the model needs it to read on. */
const PAGING = /page|next|cursor|continuation/i;

/** Which of a tool's fields are secret. An outside tool declares none, so there it goes by their names. */
export type Secrecy = readonly string[] | 'by name';

/** `open` is a call's arguments or result with its secret fields hidden, and `secret` holds those. */
export function divide(value: unknown, secrecy: Secrecy): { open: unknown; secret: Result } {
  if (secrecy === 'by name') return divideByName(value);
  const fields = Result.safeParse(value).data;
  // What cannot be taken apart may hold any of them.
  if (!fields) return { open: secrecy.length > 0 ? HIDDEN : value, secret: {} };
  const secret = Object.entries(fields).filter(([field, held]) => secrecy.includes(field) && held);
  return { open: withoutSecrets({ secrets: secrecy }, fields), secret: Object.fromEntries(secret) };
}

/** The same for a result as text, which is left as it is unless it is JSON that holds a secret. */
export function divideText(text: string, secrecy: Secrecy): { open: string; secret: Result } {
  const { open, secret } = divide(jsonIn(text), secrecy);
  return { open: Object.keys(secret).length > 0 ? JSON.stringify(open) : text, secret };
}

export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function divideByName(value: unknown) {
  const secret: Result = {};
  const hide = (field: string, held: unknown) => {
    const couldBeOne = held && typeof held !== 'number' && typeof held !== 'boolean';
    if (!couldBeOne || !isSecretName(field) || PAGING.test(field)) return held;
    secret[field] = held;
    return HIDDEN;
  };
  return { open: jsonIn(JSON.stringify(value, hide)), secret };
}
