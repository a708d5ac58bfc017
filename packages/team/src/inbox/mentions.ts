const FENCED = /^[ \t>]*(`{3,}(?![^\n]*`)|~{3,}).*$[\s\S]*?(?:^[ \t>]*\1[`~]*[ \t]*$|(?![\s\S]))/gm;
const INLINE = /(?<!`)(`+)(?!`)(?:(?!\n[ \t]*\n)[\s\S])*?(?<!`)\1(?!`)/g;
const LINK = /\bhttps?:\/\/\S+/g;

/** Not the middle of an address, and not escaped. */
const SIGN = /(?<![\p{L}\p{N}@\\])@(?=\S)/gu;
/** As a longer name, a domain or a package does. */
const GOES_ON = /^[._/@-]?[\p{L}\p{N}]/u;

const folded = (text: string) => text.normalize('NFKC').toLowerCase();

/** Those whom a text names as `@handle`, outside code, links and e-mail addresses. */
export function mentionedIn<Named extends { handle: string }>(
  text: string,
  everyone: readonly Named[],
): Named[] {
  const prose = folded(text)
    .replaceAll('\r', '')
    .replace(FENCED, ' ')
    .replace(INLINE, ' ')
    .replace(LINK, ' ');
  // A person's id may hold anything, even a space, so the text cannot say where a handle ends.
  const longestFirst = everyone
    .map((named) => ({ named, handle: folded(named.handle) }))
    .toSorted((a, b) => b.handle.length - a.handle.length);

  const found = [...prose.matchAll(SIGN)].flatMap(({ index }) => {
    const standsHere = ({ handle }: { handle: string }) => {
      const end = index + 1 + handle.length;
      return prose.startsWith(handle, index + 1) && !GOES_ON.test(prose.slice(end, end + 3));
    };
    return longestFirst.find(standsHere)?.named ?? [];
  });
  return [...new Set(found)];
}
