import { toJsxRuntime } from 'hast-util-to-jsx-runtime';
import bash from 'highlight.js/lib/languages/bash';
import json from 'highlight.js/lib/languages/json';
import python from 'highlight.js/lib/languages/python';
import sql from 'highlight.js/lib/languages/sql';
import typescript from 'highlight.js/lib/languages/typescript';
import yaml from 'highlight.js/lib/languages/yaml';
import { createLowlight } from 'lowlight';
import { Fragment, jsx, jsxs } from 'react/jsx-runtime';
import { CopyButton } from '../../../ui/index.ts';
import classes from './result.module.css';

const LONGEST_HIGHLIGHTED = 100_000;
const lowlight = createLowlight({ bash, json, python, sql, typescript, yaml });
lowlight.registerAlias({ typescript: ['js', 'jsx', 'javascript'] });

export default function Highlighted({
  text,
  language,
  label,
}: {
  text: string;
  language?: string;
  label: string;
}) {
  const tree =
    language &&
    lowlight.registered(language) &&
    text.length <= LONGEST_HIGHLIGHTED &&
    lowlight.highlight(language, text);
  return (
    <figure className={classes.figure} aria-label={label}>
      <pre className={classes.code}>{tree ? toJsxRuntime(tree, { Fragment, jsx, jsxs }) : text}</pre>
      <CopyButton value={text} label={`Copy ${label}`} />
    </figure>
  );
}
