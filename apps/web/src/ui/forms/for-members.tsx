import type { ReactNode } from 'react';
import { useIsMember } from '../../api/workspace.ts';

/** Controls that change something, which a viewer is not shown. */
export function ForMembers({ children }: { children: ReactNode }) {
  return useIsMember() && children;
}

/** Fields that a viewer sees, and cannot change. */
export function EditableByMembers({ children }: { children: ReactNode }) {
  return (
    <fieldset disabled={!useIsMember()} role="presentation" style={{ display: 'contents' }}>
      {children}
    </fieldset>
  );
}
