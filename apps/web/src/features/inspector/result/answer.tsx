import type { CallToolResult } from '@modelcontextprotocol/client';
import { useState } from 'react';
import { Notice, PanelSection } from '../../../ui/index.ts';
import { departureFrom } from '../arguments/conformity.ts';
import { readJson } from '../arguments/fields.ts';
import type { Answer, Call } from '../connection/use-calls.ts';
import classes from './content.module.css';
import { Content, Conversation, ResourceView } from './content.tsx';
import { ExactBlock } from './exact-block.tsx';
import { ResultView } from './result-view.tsx';

export function AnswerView({ call, answer: { method, result } }: { call: Call; answer: Answer }) {
  const { server } = call.offer;
  const [open, setOpen] = useState(false);
  return (
    <>
      {method === 'tools/call' && <ToolAnswer call={call} result={result} />}
      {method === 'prompts/get' && (
        <PanelSection title="Messages">
          <Conversation server={server} messages={result.messages} />
        </PanelSection>
      )}
      {method === 'resources/read' &&
        result.contents.map((contents, index) => (
          <ResourceView key={index} server={server} contents={contents} />
        ))}
      <details className={classes.raw} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary className={classes.caption}>The result as it was sent</summary>
        {open && <ExactBlock value={result} label="the whole result" />}
      </details>
    </>
  );
}

function ToolAnswer({ call, result }: { call: Call; result: CallToolResult }) {
  const { server, outputSchema } = call.offer;
  const { structuredContent, content, isError } = result;
  const isStructured = structuredContent !== undefined;
  // An error's text is already on show, and most tools repeat their structured result as text.
  const blocks = content.filter(
    (block) => block.type !== 'text' || !(isError || (isStructured && says(block.text, structuredContent))),
  );
  const departure =
    isStructured && !isError && outputSchema && departureFrom(outputSchema, structuredContent);
  return (
    <>
      {departure && <Notice tone="warning">This does not fit the tool's output schema. {departure}</Notice>}
      {blocks.length > 0 && (
        <PanelSection title="Content">
          <Content server={server} blocks={blocks} />
        </PanelSection>
      )}
      {isStructured && <ResultView call={call} result={structuredContent} />}
    </>
  );
}

function says(text: string, value: unknown): boolean {
  const json = readJson(text);
  return json.error === undefined && JSON.stringify(json.value) === JSON.stringify(value);
}
