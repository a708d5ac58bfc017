import { masked } from '@tutti/workbench';

/** Whether an image has no tag or digest, or the tag `latest`. A registry's port is no tag. */
export function isUnpinned(image: string): boolean {
  if (/[@$]/.test(image) || image === 'scratch') return false;
  return (/:([^/:]+)$/.exec(image)?.[1] ?? 'latest') === 'latest';
}

/** Whether a secret itself is written down, and not a switch, a path or a reference to one. */
export function isWrittenSecret(key: string, value: string | null): boolean {
  if (!value || /\$[{a-z_]|^(?:true|false|yes|no|[01])$|^\.?\//i.test(value.replaceAll('$$', '')))
    return false;
  // Checksums and public signing keys look random too, and are meant to be written down.
  if (/sha\d*|checksum|digest|hash|commit|gpg|public/i.test(key)) return false;
  return masked(key, value) !== value;
}
