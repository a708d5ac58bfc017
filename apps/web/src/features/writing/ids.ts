/** An id, or what may be an imported key. Only those that stand for something become links. */
export const ID = /(?<![\p{L}\p{N}_/-])[A-Z][A-Z\d_]{0,19}-\d{1,9}(?![\p{L}\p{N}_-])/gu;
const MOST_IDS = 100;

export const idsIn = (text: string) => [...new Set(text.match(ID))].slice(0, MOST_IDS);
