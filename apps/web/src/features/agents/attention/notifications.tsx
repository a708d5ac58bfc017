import { Button } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { Bell } from 'lucide-react';
import { useEffect, useState } from 'react';

/** A page that is served over plain HTTP, and some phones' browsers, have no notifications. */
const permission = () => ('Notification' in window ? Notification.permission : 'denied');

/** Shown until the person has chosen. */
export function NotifyButton() {
  const [chosen, setChosen] = useState(permission);
  if (chosen !== 'default') return null;
  return (
    <Button
      size="xs"
      variant="subtle"
      color="gray"
      leftSection={<Bell size={14} />}
      onClick={() => void Notification.requestPermission().then(setChosen)}
    >
      Notify me
    </Button>
  );
}

interface News {
  id: string;
  runId: string;
  title: string;
  body: string;
}

/** Tells of each piece of news once, if the person is looking elsewhere, and withdraws what has been dealt with. */
export function useNotifications(news: readonly News[]): void {
  const navigate = useNavigate();
  const [told] = useState(() => new Map<string, Notification | undefined>());
  useEffect(() => {
    for (const [id, notification] of told) {
      if (news.some((each) => each.id === id)) continue;
      notification?.close();
      told.delete(id);
    }
    for (const each of news.filter(({ id }) => !told.has(id))) {
      const notification = document.hasFocus() ? undefined : notify(each);
      notification?.addEventListener('click', () => {
        window.focus();
        void navigate({ to: '/agents/runs/$runId', params: { runId: each.runId } });
      });
      told.set(each.id, notification);
    }
  });
}

/** The tag makes one notification of those of several tabs. */
function notify({ id, title, body }: News): Notification | undefined {
  try {
    return permission() === 'granted'
      ? new Notification(title, { body, tag: id, icon: '/logo.svg' })
      : undefined;
  } catch {
    // Chrome on Android gives the permission, and lets only a service worker use it.
    return undefined;
  }
}
