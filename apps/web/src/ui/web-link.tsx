import { Anchor } from '@mantine/core';
import { fileBehind } from '@tutti/events/files';
import { ExternalLink, FileText } from 'lucide-react';
import classes from './labels.module.css';

const WEB_ADDRESS = /^https?:\/\//i;

/** A link that someone gave. Anything but a web address or a stored file, such as a file's path or `javascript:`, stays text. */
export function WebLink({ link }: { link: string }) {
  const file = fileBehind(link);
  const isAddress = WEB_ADDRESS.test(link);
  return (
    <span className={classes.webLink}>
      {isAddress ? <ExternalLink size={14} /> : <FileText size={14} />}
      <span className={classes.name} title={link}>
        {isAddress || file ? (
          <Anchor href={link} target="_blank" rel="noreferrer">
            {file?.name ?? link.replace(WEB_ADDRESS, '')}
          </Anchor>
        ) : (
          link
        )}
      </span>
    </span>
  );
}
