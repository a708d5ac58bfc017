import { Mapping, REPLACES } from './document.ts';
import { environmentOf, listOf, mappingOf, mountOf, textOf } from './syntax.ts';

const COMMANDS = ['command', 'entrypoint', 'test'];
/** Compose turns these lists into mappings. In any other list, `!reset` reaches no single item. */
const BY_NAME = ['depends_on', 'networks'];
/** These may be written as a list or as a mapping. */
const PAIRS = ['environment', 'labels', 'annotations', 'args', 'sysctls', ...BY_NAME];

const asMapping = (value: unknown) =>
  Array.isArray(value) ? Object.fromEntries(environmentOf(value)) : mappingOf(value);

/** One definition on top of another, as Compose merges files and `extends`. */
export function merged(base: Mapping, over: Mapping): Mapping {
  const replaced = listOf(over[REPLACES]);
  const kept = Object.fromEntries(
    Object.entries(base).filter(([key]) => key !== REPLACES && !replaced.includes(key)),
  );
  const changed = Object.entries(over).map(([key, value]) => [key, joined(key, kept[key], value)] as const);
  return { ...kept, ...Object.fromEntries(changed) };
}

function joined(key: string, base: unknown, over: unknown): unknown {
  if (over === null) return base ?? null;
  if (base === undefined || COMMANDS.includes(key)) return over;
  if (PAIRS.includes(key)) {
    const isOutOfReach = Array.isArray(base) && !BY_NAME.includes(key);
    return merged(asMapping(base), { ...asMapping(over), ...(isOutOfReach && { [REPLACES]: [] }) });
  }
  if (Array.isArray(base) && Array.isArray(over)) {
    const identityOf = (item: unknown) =>
      (key === 'volumes' && mountOf(item)?.target) || JSON.stringify(item);
    return [...new Map([...listOf(base), ...listOf(over)].map((item) => [identityOf(item), item])).values()];
  }
  const asBuild = (value: unknown) =>
    key === 'build' && textOf(value) !== null ? { context: value } : value;
  const [below, above] = [base, over].map((value) => Mapping.safeParse(asBuild(value)).data);
  return below && above ? merged(below, above) : over;
}

/** Once all is merged. */
export function withoutMarks(model: Mapping): Mapping {
  return Mapping.parse(
    JSON.parse(JSON.stringify(model, (key, value: unknown) => (key === REPLACES ? undefined : value))),
  );
}
