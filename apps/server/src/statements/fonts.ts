import { fileURLToPath } from 'node:url';

/** The build puts these beside the bundle. The first has Latin, Greek, Cyrillic, Hebrew and Arabic. */
const FILES = {
  regular: 'DejaVuSans.ttf',
  bold: 'DejaVuSans-Bold.ttf',
  han: 'NotoSansHans-Regular.otf',
  hangul: 'NotoSansKR-Regular.otf',
  thai: 'NotoSansThai_400Regular.ttf',
  devanagari: 'NotoSansDevanagari_400Regular.ttf',
};

export const fontFile = (font: keyof typeof FILES) =>
  fileURLToPath(new URL(`fonts/${FILES[font]}`, import.meta.url));

const HANGUL = String.raw`\p{sc=Hangul}`;
const HAN = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u30ff\uff00-\uffef`;
const THAI = String.raw`\p{sc=Thai}`;
const DEVANAGARI = String.raw`\p{sc=Devanagari}\u0964\u0965`;
const LEFTWARDS = String.raw`\p{sc=Hebrew}\p{sc=Arabic}`;
const RUN = new RegExp(
  `(?<hangul>[${HANGUL}]+)|(?<han>[${HAN}]+)|(?<thai>[${THAI}]+)|(?<devanagari>[${DEVANAGARI}](?:[${DEVANAGARI}]|\\p{Join_Control})*)|[${LEFTWARDS}](?:[${LEFTWARDS}\\p{M}\\p{P} ]*[${LEFTWARDS}\\p{M}])?|[^${HANGUL}${HAN}${THAI}${DEVANAGARI}${LEFTWARDS}]+`,
  'gu',
);

const BEGINS_LEFTWARDS = new RegExp(`^\\P{L}*[${LEFTWARDS}]`, 'u');

/** Splits a line into stretches of one font and one direction, in their order on the page. */
export function runsOf(text: string, weight: 'regular' | 'bold') {
  const runs = [...text.matchAll(RUN)].map(({ 0: run, groups }) => ({
    run,
    font: fontFile(
      (['hangul', 'han', 'thai', 'devanagari'] as const).find((script) => groups?.[script]) ?? weight,
    ),
  }));
  if (!BEGINS_LEFTWARDS.test(text)) return runs;
  return runs.toReversed().map(({ run, font }) => ({ run: withEdgesMirrored(run), font }));
}

/** The spaces and commas around a number belong to the right-to-left text. */
function withEdgesMirrored(run: string): string {
  const [, before = '', middle = '', after = ''] = /^([\s,]*)(.*?)([\s,]*)$/.exec(run) ?? [];
  return [...after.split('').toReversed(), middle, ...before.split('').toReversed()].join('');
}
