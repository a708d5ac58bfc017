import { defineServer } from '@tutti/core';
import { settings } from './settings.ts';
import { compareResponses } from './tools/compare-responses.ts';
import { generateCurl } from './tools/generate-curl.ts';
import { sendRequest } from './tools/send-request.ts';

export const httpClient = defineServer({
  name: 'http-client',
  description:
    'Sends HTTP requests to public or allowed addresses, compares responses, and writes curl commands.',
  group: 'dev',
  settings,
  tools: [sendRequest, compareResponses, generateCurl],
});
