import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { fontFile, runsOf } from './fonts.ts';

export const MARGIN = 50;
export const WIDTH = 595.28 - 2 * MARGIN;
const BOTTOM = 841.89 - 70;
const LEADING = 1.4;

interface Style {
  size?: number;
  weight?: 'regular' | 'bold';
  muted?: boolean;
}

export interface Text extends Style {
  text: string;
}

/** A column of a row: its texts lie under each other, and wrap. */
export interface Cell {
  x: number;
  width: number;
  align?: 'right';
  texts: Text[];
}

const words = new Intl.Segmenter('en', { granularity: 'word' });
const letters = new Intl.Segmenter('en', { granularity: 'grapheme' });
/** With features given, pdfkit lays a run out whole, which keeps the order of right-to-left words. */
const WHOLE = { features: [], lineBreak: false };

/** A4 pages that are filled row by row. pdfkit wraps text in one font only, and names come in any script. */
export class Paper {
  /** Draws what begins each further page, such as a table's head. */
  onNewPage: (() => void) | undefined;
  readonly #pdf: PDFKit.PDFDocument;
  #y = MARGIN;

  constructor(info: PDFKit.DocumentInfo) {
    this.#pdf = new PDFDocument({
      size: 'A4',
      margin: 0,
      bufferPages: true,
      font: fontFile('regular'),
      lang: 'en',
      info,
    });
  }

  /** A row stays on one page, together with the `keep` points that follow it. */
  row(cells: readonly Cell[], { gap = 0, keep = 0 } = {}): void {
    const columns = cells.map((cell) => ({
      cell,
      lines: cell.texts.flatMap((text) => this.#wrap(text, cell.width)),
    }));
    const heightOf = (lines: readonly Text[]) => lines.reduce((sum, { size = 9 }) => sum + size * LEADING, 0);
    const height = Math.max(...columns.map(({ lines }) => heightOf(lines)));
    this.reserve(height + keep);
    const top = this.#y;
    for (const { cell, lines } of columns) {
      this.#y = top;
      for (const line of lines) {
        // Only a text that is longer than a page gets here.
        if (this.#y > BOTTOM) this.reserve(Infinity);
        this.#draw(line, cell);
      }
    }
    this.#y = (top + height > BOTTOM ? this.#y : top + height) + gap;
  }

  /** Begins a new page unless this one has that much room. */
  reserve(height: number): void {
    if (this.#y + height <= BOTTOM || this.#y === MARGIN) return;
    this.#pdf.addPage();
    this.#y = MARGIN;
    this.onNewPage?.();
  }

  rule({ from = 0, strong = false } = {}): void {
    this.#pdf
      .moveTo(MARGIN + from, this.#y)
      .lineTo(MARGIN + WIDTH, this.#y)
      .lineWidth(0.5)
      .stroke(strong ? '#000000' : '#d0d0d0');
    this.#y += 5;
  }

  skip(height: number): void {
    this.#y += height;
  }

  finish(footer: (page: number, pages: number) => string): Promise<Buffer> {
    const { count } = this.#pdf.bufferedPageRange();
    for (let page = 0; page < count; page++) {
      this.#pdf.switchToPage(page);
      this.#y = BOTTOM + 25;
      this.#draw(
        { text: footer(page + 1, count), size: 7.5, muted: true },
        { x: 0, width: WIDTH, align: 'right' },
      );
    }
    this.#pdf.end();
    return buffer(this.#pdf);
  }

  #draw(line: Text, { x, width, align }: Omit<Cell, 'texts'>): void {
    const { text, size = 9, weight = 'regular', muted } = line;
    let left = MARGIN + x + (align ? width - this.#widthOf(line) : 0);
    this.#pdf.fillColor(muted ? '#5c5c5c' : '#000000').fontSize(size);
    for (const { run, font } of runsOf(text, weight)) {
      this.#pdf.font(font).text(run, left, this.#y + size, { ...WHOLE, baseline: 'alphabetic' });
      left += this.#pdf.widthOfString(run, WHOLE);
    }
    this.#y += size * LEADING;
  }

  #widthOf({ text, size = 9, weight = 'regular' }: Text): number {
    return runsOf(text, weight).reduce(
      (sum, { run, font }) => sum + this.#pdf.font(font).fontSize(size).widthOfString(run),
      0,
    );
  }

  /** Breaks between words, and within one that is wider than its column. */
  #wrap(whole: Text, width: number): Text[] {
    const widthOf = (text: string) => this.#widthOf({ ...whole, text });
    const split = (segmenter: Intl.Segmenter, text: string) =>
      Array.from(segmenter.segment(text), ({ segment }) => segment);
    const lines: string[] = [];
    for (const paragraph of whole.text ? whole.text.split(/\r?\n/) : []) {
      const parts = split(words, paragraph.replaceAll(/\p{Cc}/gu, ' ')).flatMap((word) =>
        widthOf(word) > width ? split(letters, word) : word,
      );
      let [line, used] = ['', 0];
      for (const part of parts) {
        const needed = widthOf(part);
        if (used + needed > width && line !== '' && !/^[\s,.;:]$/.test(part)) {
          lines.push(line);
          [line, used] = ['', 0];
        }
        line += part;
        used += needed;
      }
      lines.push(line);
    }
    return lines.map((text) => ({ ...whole, text: text.trimEnd() }));
  }
}
