export { CodeBlock, CopyButton, JsonBlock } from './copy.tsx';
export { EventBadge } from './event-badge.tsx';
export { downloadExport, ExportButton, ExportMenu, FILE_TYPES } from './export-menu.tsx';
export * from './format.ts';
export { doubtAboutDay, doubtAboutPlan } from './forms/doubts.ts';
export { ForMembers } from './forms/for-members.tsx';
export { ConfirmDialog, FormDialog } from './forms/form-dialog.tsx';
export { FormError } from './forms/form-error.tsx';
export { faultInNumber, NumberField } from './forms/number-field.tsx';
export { readNumber, writeNumber } from './forms/numbers.ts';
export { PersonPicker } from './forms/person-picker.tsx';
export { useQuestion } from './forms/question.tsx';
export { useForm } from './forms/use-form.ts';
export { domainOf, eventColor, hueOf, tint } from './hues.ts';
export { Bars, Figure, Figures } from './layout/figures.tsx';
export { MoreButton } from './layout/more-button.tsx';
export { NeedsServer, Page, Section } from './layout/page.tsx';
export { Muted, Row, RowHeading, Rows, TextLink } from './layout/rows.tsx';
export { PanelSection, SidePanel, WithPanel } from './layout/side-panel.tsx';
export { EmptyState, Loaded, Loading, ServerOff } from './layout/states.tsx';
export { LockMark, useIsLocked } from './messages/lock.tsx';
export { DegradedNotice, Notice, OffNotice } from './messages/notice.tsx';
export { toast, toastError } from './messages/toast.tsx';
export { ZoneNotice } from './messages/zone-notice.tsx';
export {
  ActorAvatar,
  ActorLabel,
  AgentAvatar,
  doorOf,
  PersonAvatar,
  PersonName,
  useActorName,
} from './people.tsx';
export { STATUS_NAMES } from './server-status.ts';
export { useToday } from './today.ts';
export { WebLink } from './web-link.tsx';
export { WhyLink } from './why-link.tsx';
