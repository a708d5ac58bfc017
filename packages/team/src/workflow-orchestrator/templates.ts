import { digitsOf, exactJson, shortened, ToolError } from '@tutti/core';

// A placeholder is a path into data. Nothing is evaluated, and what is filled in is never read again.
const PLACEHOLDER = /\{\{\s*([^{}]*?)\s*\}\}/g;
const WHOLE = /^\{\{\s*([^{}]*?)\s*\}\}$/;

/** Only a value's own fields count, so `constructor` and the like lead nowhere. */
export function lookUp(data: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce<unknown>(
      (value, key) =>
        typeof value === 'object' && value !== null && Object.hasOwn(value, key)
          ? Reflect.get(value, key)
          : undefined,
      data,
    );
}

export function placeholdersIn(template: unknown): string[] {
  if (typeof template === 'string') return [...template.matchAll(PLACEHOLDER)].map(([, path = '']) => path);
  return typeof template === 'object' && template !== null
    ? Object.values(template).flatMap(placeholdersIn)
    : [];
}

/** A value that is one placeholder keeps its type, and is left out if there is nothing there. */
export function fill(template: unknown, data: unknown): unknown {
  if (typeof template === 'string') {
    const [, whole] = WHOLE.exec(template) ?? [];
    return whole === undefined ? fillText(template, data) : lookUp(data, whole);
  }
  if (Array.isArray(template))
    return template.map((item) => fill(item, data)).filter((item) => item !== undefined);
  return typeof template === 'object' && template !== null ? fillFields(template, data) : template;
}

export function fillFields(template: object, data: unknown): Record<string, unknown> {
  const filled = Object.entries(template).map(([key, value]): [string, unknown] => [key, fill(value, data)]);
  return Object.fromEntries(filled.filter(([, value]) => value !== undefined));
}

export function fillText(template: string, data: unknown): string {
  return template.replaceAll(PLACEHOLDER, (_whole, path: string) => {
    const value = lookUp(data, path);
    if (value === undefined)
      throw new ToolError('invalid_argument', `{{${shortened(path, 100)}}} has no value in this run.`);
    if (value === null) return '';
    return typeof value === 'string' ? (digitsOf(value) ?? value) : exactJson(value);
  });
}
