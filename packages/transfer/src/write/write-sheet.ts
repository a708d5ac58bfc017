import type { FileType, Sheet } from '../model.ts';

/** A file in parts. It reads a page of rows only when the last has been taken, so it never holds more. */
export async function* writeSheet(sheet: Sheet, type: FileType): AsyncGenerator<Uint8Array> {
  yield* type === 'csv' ? (await import('./csv.ts')).toCsv(sheet) : (await import('./xlsx.ts')).toXlsx(sheet);
}
