// What the server and a browser must agree on about stored files.

export const MOST_FILE_MEGABYTES = 25;

/** What a browser draws, and a model is shown. An SVG is not among them, since it can hold script. */
export const isPicture = (mimeType: string) => /^image\/(png|apng|jpeg|gif|webp)$/.test(mimeType);

/** The name is there for whoever reads the link. Only the id counts. */
export function linkToFile(
  kind: 'attachments' | 'receipts',
  { id, name }: { id: string; name: string },
): string {
  const plain = encodeURIComponent(name).replaceAll('(', '%28').replaceAll(')', '%29');
  return `/api/${kind}/${id}/${plain}`;
}

const FILE_LINK =
  /^\/api\/(?:attachments\/(ATTACHMENT-\d+)|receipts\/(RECEIPT-\d+))(?:\/(?!(?:\.|%2e){1,2}$)([^/\\?#\s]*))?$/i;

/** The stored file that a link leads to, if it does. */
export function fileBehind(link: string): { id: string; name: string } | undefined {
  const [, attachmentId, receiptId, name = ''] = FILE_LINK.exec(link) ?? [];
  const id = attachmentId ?? receiptId;
  return id ? { id, name: new URLSearchParams(`name=${name}`).get('name') || id } : undefined;
}
