export const isComponent = (name: string) => /\.(vue|svelte|astro)$/i.test(name);

const FRONTMATTER = /^(?:\s|<!--[^]*?-->)*---([^]*?)^---/dmy;
/** A comment, a script element that begins a line or follows another element, or an `import()` in the markup. */
const PART =
  /<!--[^]*?-->|(?<=^[ \t]*|(?:<\/[\w:.-]{1,40}|\/)>[ \t]*)<script\b((?:"[^"]*"|'[^']*'|\{[^}]*\}|[^>"'{])*?)(?:\/>|>([^]*?)<\/script\s*>)|\bimport\((['"])[^'"\n]+\3\)/dgm;

const blank = (text: string) => text.replaceAll(/[^\r\n]/g, ' ');

/** The scripts of a Vue, Svelte or Astro file. All else is blanked, so that each line keeps its number. */
export function scriptOf(text: string, name: string): string {
  let script = '';
  const keep = (start: number, code: string) => {
    // The semicolon keeps one script from running on into the next.
    script += `${blank(text.slice(script.length, start)).replace(/ /, ';')}${code}`;
  };

  FRONTMATTER.lastIndex = 0;
  const frontmatter = /\.astro$/i.test(name) ? FRONTMATTER.exec(text) : null;
  if (frontmatter) keep(frontmatter.indices?.[1]?.[0] ?? 0, frontmatter[1] ?? '');
  for (const part of (blank(script) + text.slice(script.length)).matchAll(PART)) {
    const [whole, attributes = '', code, quote] = part;
    const type = /\btype=["']?([\w/+-]+)/.exec(attributes)?.[1] ?? 'module';
    const src = /\bsrc=(["'][.@~][^"'\n]+["'])/.exec(attributes)?.[1];
    if (quote) keep(part.index, whole);
    else if (src) keep(part.index, `import ${src}`);
    else if (code && /module|script$/.test(type)) keep(part.indices?.[2]?.[0] ?? 0, code);
  }
  return script + blank(text.slice(script.length));
}
