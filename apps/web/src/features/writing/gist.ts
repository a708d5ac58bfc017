const LINK = /!?\[([^\]\n]*)\]\([^)\s]*\)/g;
const MARK = /\*\*|~~|`+|^[ \t]*(?:#{1,6} |> |[-*+] \[[ xX]\] )/gm;

/** A text for one line of a list, without the commonest of its marks. */
export const gistOf = (markdown: string) => markdown.replaceAll(LINK, '$1').replaceAll(MARK, '');
