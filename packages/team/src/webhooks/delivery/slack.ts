/** A line for Slack, of which only `link.text` leads anywhere. */
export interface Line {
  before: string;
  link: { text: string; url: string };
  after: string;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Rich text is shown as it is, so a title such as `<!channel>` calls no one. `text` is for notifications. */
export function slackMessage({ before, link, after }: Line) {
  const elements = [
    { type: 'text', text: before },
    { type: 'link', ...link },
    { type: 'text', text: after },
  ];
  return {
    text: `${before}${link.text}${after}`.replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? sign),
    mrkdwn: false,
    unfurl_links: false,
    blocks: [
      {
        type: 'rich_text',
        elements: [{ type: 'rich_text_section', elements: elements.filter(({ text }) => text !== '') }],
      },
    ],
  };
}
