import { useComputedColorScheme } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { Node, NodeProps } from '@xyflow/react';
import mermaid from 'mermaid';
import { CodeBlock, CopyButton, Notice } from '../../../../ui/index.ts';
import { Canvas } from './canvas.tsx';

/** As an image, which can run no script and load nothing, whichever server wrote the diagram. */
async function draw(text: string, isDark: boolean) {
  mermaid.initialize({
    securityLevel: 'strict',
    suppressErrorRendering: true,
    fontFamily: 'system-ui, sans-serif',
    theme: isDark ? 'dark' : 'neutral',
  });
  const { svg, width } = await mermaid.render('diagram', text);
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  return { src: image.src, width, height: (width * image.naturalHeight) / image.naturalWidth };
}

function Picture({ data: { src, label }, width }: NodeProps<Node<{ src: string; label: string }>>) {
  return <img src={src} width={width} alt={label} />;
}

const nodeTypes = { picture: Picture };

export default function Diagram({ text, label }: { text: string; label: string }) {
  const isDark = useComputedColorScheme() === 'dark';
  const { data, error } = useQuery({
    queryKey: ['diagram', text, isDark],
    queryFn: () => draw(text, isDark),
    staleTime: Infinity,
    networkMode: 'always',
    retry: false,
  });

  if (!data) {
    return (
      <>
        {error && <Notice tone="danger">This diagram cannot be drawn. Here is its text.</Notice>}
        <CodeBlock code={text} label={label} />
      </>
    );
  }
  const { src, ...size } = data;
  const origin = { x: 0, y: 0 };
  const nodes = [{ id: 'picture', type: 'picture', position: origin, ...size, data: { src, label } }];
  return (
    <Canvas label={label} nodes={nodes} nodeTypes={nodeTypes} whole={{ ...origin, ...size }}>
      <CopyButton value={text} label={`Copy ${label}`} />
    </Canvas>
  );
}
