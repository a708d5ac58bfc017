import { Anchor, Text } from '@mantine/core';
import type {
  ContentBlock,
  ReadResourceResult,
  ResourceLink,
  SamplingMessageContentBlock,
} from '@modelcontextprotocol/client';
import { exactJson } from '@tutti/events/numbers';
import { Download, ExternalLink, FileText } from 'lucide-react';
import { CodeBlock, JsonBlock, TextLink } from '../../../ui/index.ts';
import { readJson } from '../arguments/fields.ts';
import { selecting } from '../search.ts';
import classes from './content.module.css';

type Block = ContentBlock | SamplingMessageContentBlock;
type Contents = ReadResourceResult['contents'][number];

/** What a server sent is not trusted: text stays text, and nothing is fetched from an address in it. */
export function Content({ server, blocks }: { server: string; blocks: readonly Block[] }) {
  return (
    <div className={classes.blocks}>
      {blocks.map((block, index) => (
        <BlockView key={index} server={server} block={block} />
      ))}
    </div>
  );
}

export function Conversation({
  server,
  messages,
}: {
  server: string;
  messages: readonly { role: string; content: Block | Block[] }[];
}) {
  return (
    <div className={classes.blocks}>
      {messages.map(({ role, content }, index) => (
        <div key={index}>
          <div className={classes.caption}>{role}</div>
          <Content server={server} blocks={[content].flat()} />
        </div>
      ))}
    </div>
  );
}

function BlockView({ server, block }: { server: string; block: Block }) {
  switch (block.type) {
    case 'text':
      return <TextView text={block.text} />;
    case 'image':
    case 'audio':
      return <Bytes base64={block.data} mimeType={block.mimeType} />;
    case 'resource':
      return <ResourceView server={server} contents={block.resource} />;
    case 'resource_link':
      return <LinkView server={server} link={block} />;
    case 'tool_use':
    case 'tool_result':
      return <JsonBlock value={block} label="the block" />;
  }
}

/** JSON on one line is laid out, unless reading it would change it. */
function TextView({ text }: { text: string }) {
  const json = readJson(text);
  const value = json.error === undefined ? json.value : undefined;
  if (!(value instanceof Object)) return <CodeBlock code={text} label="the text" />;
  const code = exactJson(value) === text ? exactJson(value, 2) : text;
  return <CodeBlock json code={code} label="the text" />;
}

function Bytes({ base64, mimeType = '' }: { base64: string; mimeType?: string }) {
  const [type, medium] = /^(image|audio)\/[\w.+-]+/.exec(mimeType) ?? [];
  const src = `data:${type};base64,${base64}`;
  const size = Math.floor((base64.replaceAll(/[=\s]/g, '').length * 3) / 4);
  return (
    <div className={classes.media}>
      {medium === 'image' && <img src={src} alt={`Sent by the server, as ${type}`} />}
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- MCP carries no captions. */}
      {medium === 'audio' && <audio src={src} controls aria-label="Audio from the server" />}
      <Anchor
        size="xs"
        href={`data:application/octet-stream;base64,${base64}`}
        download={type?.replace('/', '.').replace(/\+.*/, '') ?? 'content.bin'}
      >
        <Download size={12} /> Download {size.toLocaleString()} bytes{type && ` of ${type}`}
      </Anchor>
    </div>
  );
}

export function ResourceView({ server, contents }: { server: string; contents: Contents }) {
  const { uri, mimeType } = contents;
  return (
    <div>
      <div className={classes.caption}>
        <ResourceAddress server={server} uri={uri} />
        {mimeType && ` · ${mimeType}`}
      </div>
      {'text' in contents ? (
        <TextView text={contents.text} />
      ) : (
        <Bytes base64={contents.blob} mimeType={mimeType} />
      )}
    </div>
  );
}

function LinkView({ server, link }: { server: string; link: ResourceLink }) {
  const { uri, name, title = name, description } = link;
  return (
    <div className={classes.link}>
      <FileText size={16} />
      <div>
        <Text fw={500}>{title}</Text>
        {description && <div className={classes.caption}>{description}</div>}
        <ResourceAddress server={server} uri={uri} />
      </div>
      {/^https?:\/\//i.test(uri) && (
        <Anchor href={uri} target="_blank" rel="noreferrer" aria-label={`Open ${uri} in a new tab`}>
          <ExternalLink size={14} />
        </Anchor>
      )}
    </div>
  );
}

/** Leads to the resource in the Inspector, where the server is asked for it. */
function ResourceAddress({ server, uri }: { server: string; uri: string }) {
  return (
    <TextLink from="/inspector" search={selecting({ server, kind: 'resource', name: uri })}>
      {uri}
    </TextLink>
  );
}
