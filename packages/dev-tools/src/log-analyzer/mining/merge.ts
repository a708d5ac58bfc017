import type { Cluster } from './cluster.ts';
import { keyOf, significant, type Token, WILDCARD, wordOf } from './tokens.ts';
import { cueOf, isVerbOrCode, isWording } from './words.ts';

/** So many different words in one place are values, however much they look like wording. */
const CROWD = 10;
const MOST_ROUNDS = 4;

/** A cluster, and the token in which it differs from the others of its family. */
interface Member {
  cluster: Cluster;
  token: Token;
}

/**
 * Finds the values that look like words, such as user names. Clusters that differ in one place
 * form a family, which merges if enough different names stand in that place.
 */
export function mergeFamilies(given: readonly Cluster[]): Cluster[] {
  let clusters = [...given];
  for (let round = 0, before = Infinity; round < MOST_ROUNDS && clusters.length < before; round++) {
    before = clusters.length;
    const longest = clusters.reduce((most, { tokens }) => Math.max(most, tokens.length), 0);
    for (let place = longest - 1; place >= 0; place--) {
      for (const [around, family] of familiesAt(clusters, place)) {
        if (family.length < 2) continue;
        for (const { cluster, token } of valuesIn(family, around.split(' '), place))
          cluster.generalise(token);
      }
    }
    clusters = united(clusters);
  }
  return clusters;
}

function familiesAt(clusters: readonly Cluster[], place: number): Map<string, Member[]> {
  const families = new Map<string, Member[]>();
  for (const cluster of clusters) {
    if (cluster.tokens.length <= place) continue;
    const tokens = significant(cluster.tokens);
    const token = tokens[place];
    if (!token) continue;
    const around = tokens.map(wordOf).with(place, WILDCARD).join(' ');
    const family = families.get(around) ?? [];
    family.push({ cluster, token });
    families.set(around, family);
  }
  return families;
}

/** The members whose word is a value, if the family shows that the place holds one. */
function valuesIn(family: readonly Member[], around: readonly string[], place: number): readonly Member[] {
  const shared = around.filter((word) => word !== WILDCARD).length;
  if (shared === 0) return [];
  const cue = cueOf(around[place - 1]);
  const isNamed = cue === 'naming';
  const names = family.filter(
    ({ token: { isValue, text } }) => isValue || !isWording(text) || (isNamed && text.includes('_')),
  );
  const distinct = new Set(names.map(({ token }) => wordOf(token)));
  if (distinct.size < namesNeeded([...distinct], shared, around[place - 1])) return [];
  if (!cue && isEachOfItsOwnWriter(names)) return [];
  if (distinct.size >= CROWD) return family;
  // Where a sentence is known to name something, "backup" or "sync" is a name as well.
  return cue && shared >= 4 ? family.filter(({ token }) => !isVerbOrCode(token.text)) : names;
}

/** Programs that each say their own word, such as their name, each have a statement of their own. */
function isEachOfItsOwnWriter(family: readonly Member[]): boolean {
  const writers = new Set(
    family.flatMap(({ cluster, token }) => (token.isValue ? [] : (cluster.writer ?? []))),
  );
  return writers.size > 1 && writers.size > family.length / 2;
}

/** The more a place looks like a value's, the fewer different names prove it. */
function namesNeeded(names: readonly string[], shared: number, before: string | undefined): number {
  const cue = cueOf(before);
  const looksLikeIds = names.every((name) => name === WILDCARD || /\w[-_]\w/.test(name));
  if (cue === 'naming' || shared >= 12) return 2;
  if (shared === 1) return before === undefined ? CROWD : 5;
  if (names.includes(WILDCARD) || (looksLikeIds && before !== undefined)) return 2;
  if (cue === 'pointing' || shared >= 6) return 3;
  return before === undefined ? 5 : 4;
}

function united(clusters: readonly Cluster[]): Cluster[] {
  const byKey = new Map<string, Cluster>();
  for (const cluster of clusters) {
    const key = keyOf(cluster.tokens);
    const same = byKey.get(key);
    if (same) same.absorb(cluster);
    else byKey.set(key, cluster);
  }
  return [...byKey.values()];
}
