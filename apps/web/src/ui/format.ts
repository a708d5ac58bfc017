export * from '@tutti/events/format';
