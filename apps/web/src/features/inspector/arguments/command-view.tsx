import { CodeBlock, Notice, PanelSection } from '../../../ui/index.ts';
import { withoutSecrets } from '../kept/history.ts';
import type { Offer } from '../offers.ts';
import { curlCommand, tuttiCommand } from './commands.ts';
import type { Arguments } from './fields.ts';

export function CommandView({ offer, args }: { offer: Offer; args: Arguments }) {
  const shown = withoutSecrets(offer, args);
  const leftOut = Object.keys(args).filter((name) => !Object.hasOwn(shown, name));
  return (
    <>
      {leftOut.length > 0 && <Notice tone="warning">Left out as secret: {leftOut.join(', ')}.</Notice>}
      <PanelSection title="curl, with your token in TUTTI_TOKEN">
        <CodeBlock code={curlCommand(location.origin, offer, shown)} label="the curl command" />
      </PanelSection>
      {offer.kind === 'tool' && (
        <PanelSection title="tutti call">
          <CodeBlock code={tuttiCommand(offer, shown)} label="the tutti command" />
        </PanelSection>
      )}
    </>
  );
}
