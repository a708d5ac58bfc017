import { Button, Menu } from '@mantine/core';
import { MailChoice } from '@tutti/events';
import { Check, Send } from 'lucide-react';
import { useMe, useTool, useToolMutation } from '../../api/index.ts';

const NAMES: Record<MailChoice, string> = {
  'at-once': 'At once',
  daily: 'A digest each morning',
  off: 'Never',
};

export function MailMenu() {
  const { email, role } = useMe().person;
  const { data } = useTool('inbox', 'get-inbox-mail', {});
  const choose = useToolMutation('inbox', 'set-inbox-mail', {
    optimistic: ({ mail }, cache) => cache.update('inbox', 'get-inbox-mail', (now) => ({ ...now, mail })),
  });
  // What is lacking is not a client's to put right.
  if (!data || (role === 'client' && !(data.isSetUp && email))) return null;
  const lack = data.isSetUp
    ? !email && 'An admin has yet to enter your address under Settings › People.'
    : 'This Tutti sends no e-mail until TUTTI_SMTP_URL is set.';
  return (
    <Menu position="bottom-end" width={260} withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button size="xs" variant="subtle" color="gray" leftSection={<Send size={14} />}>
          E-mail
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{lack || `Send what is unread to ${email}`}</Menu.Label>
        {MailChoice.options.map((mail) => (
          <Menu.Item
            key={mail}
            aria-current={mail === data.mail}
            rightSection={mail === data.mail && <Check size={14} />}
            onClick={() => choose.mutate({ mail })}
          >
            {NAMES[mail]}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
