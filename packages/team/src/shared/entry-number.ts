export const entryNumberOf = (entryId: string) => Number(entryId.slice('ENTRY-'.length));
