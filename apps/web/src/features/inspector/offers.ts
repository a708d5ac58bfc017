import {
  type Prompt,
  type PromptArgument,
  ProtocolError,
  ProtocolErrorCode,
  type Resource,
  type ResourceTemplateType,
  type Tool,
  UriTemplate,
} from '@modelcontextprotocol/client';
import type { ServerDescription } from '@tutti/core';
import { SECRET_NAME } from '@tutti/events';
import { asText } from './arguments/controls.tsx';
import type { Arguments } from './arguments/fields.ts';
import type { Session } from './connection/session.ts';
import type { Kind } from './search.ts';

/** Where something is. A resource's name is its URI, and a template's the template. */
export interface Address {
  server: string;
  kind: Kind;
  name: string;
}

/** A tool, resource, template or prompt. To the Inspector each is a form and a request. */
export interface Offer extends Address {
  label: string;
  description: string;
  traits: string[];
  secrets: readonly string[];
  inputSchema: { properties: Arguments };
  outputSchema?: Arguments;
}

export const isOutside = ({ group }: ServerDescription) => group === 'outside';

export function isAt(a: Address | undefined, b: Address | undefined): boolean {
  return a !== undefined && a.server === b?.server && a.kind === b.kind && a.name === b.name;
}

/** What is known without connecting. */
export function toolsOf({ name: server, tools }: ServerDescription): Offer[] {
  return tools.map((tool) => toolOffer(server, tool));
}

/** An outside server is asked for its tools again, as it may have more for a client that can answer it. */
export async function listOffers(session: Session, described: ServerDescription) {
  const { name: server } = described;
  const [tools, resources, templates, prompts] = await Promise.all([
    isOutside(described) ? session.request(server, 'tools/list', {}).catch(ifUnsupported) : undefined,
    session.request(server, 'resources/list', {}).catch(ifUnsupported),
    session.request(server, 'resources/templates/list', {}).catch(ifUnsupported),
    session.request(server, 'prompts/list', {}).catch(ifUnsupported),
  ]);
  return [
    ...(tools?.tools.map((tool) => toolOffer(server, tool)) ?? toolsOf(described)),
    ...(resources?.resources ?? []).map((resource) => resourceOffer(server, resource)),
    ...(templates?.resourceTemplates ?? []).map((template) => templateOffer(server, template)),
    ...(prompts?.prompts ?? []).map((prompt) => promptOffer(server, prompt)),
  ];
}

function ifUnsupported(error: unknown): undefined {
  const unsupported: number = ProtocolErrorCode.MethodNotFound;
  if (!(error instanceof ProtocolError && error.code === unsupported)) throw error;
}

/** A resource can be read without being listed: a result may link to it. */
export function offerAt(offers: readonly Offer[], address: Address): Offer | undefined {
  const { server, kind, name } = address;
  const listed = offers.find((offer) => isAt(offer, address));
  return listed ?? (kind === 'resource' ? resourceOffer(server, { name, uri: name }) : undefined);
}

/** The MCP request that uses an offer with these arguments. */
export function requestFor({ kind, name }: Address, args: Arguments) {
  const texts = Object.fromEntries(Object.entries(args).map(([key, value]) => [key, asText(value)]));
  if (kind === 'tool') return { method: 'tools/call', params: { name, arguments: args } } as const;
  if (kind === 'prompt') return { method: 'prompts/get', params: { name, arguments: texts } } as const;
  const uri = kind === 'template' ? new UriTemplate(name).expand(texts) : name;
  return { method: 'resources/read', params: { uri } } as const;
}

function toolOffer(server: string, tool: Tool | ServerDescription['tools'][number]): Offer {
  const { name, description, annotations = {}, inputSchema, outputSchema } = tool;
  const properties = inputSchema.properties ?? {};
  return {
    server,
    kind: 'tool',
    name,
    label: name,
    description: description ?? ('title' in tool ? tool.title : undefined) ?? '',
    traits: present([
      annotations.readOnlyHint ? 'Reads only' : 'Writes',
      annotations.destructiveHint && 'Changes or deletes data',
      annotations.idempotentHint && 'Safe to repeat',
      annotations.openWorldHint && 'Reaches outside',
      'role' in tool && tool.role === 'admin' && 'Admins only',
    ]),
    secrets: 'secrets' in tool ? tool.secrets : secretsAmong(properties),
    inputSchema: { ...inputSchema, properties },
    outputSchema,
  };
}

function resourceOffer(server: string, { uri, name, title, description = '', mimeType }: Resource): Offer {
  const traits = present(['Resource', mimeType]);
  return { server, kind: 'resource', name: uri, label: title ?? name, description, traits, ...formOf([]) };
}

function templateOffer(server: string, template: ResourceTemplateType): Offer {
  const { uriTemplate, name, title, description = '', mimeType } = template;
  const variables = [...uriTemplate.matchAll(/\{([+#./;?&]?)([^{}]*)\}/g)].flatMap(
    ([, operator, names = '']) =>
      names.split(',').map((variable) => ({
        name: variable.replace('*', '').trim(),
        required: operator !== '?' && operator !== '&',
      })),
  );
  return {
    server,
    kind: 'template',
    name: uriTemplate,
    label: title ?? name,
    description,
    traits: present(['Resource template', mimeType]),
    ...formOf(variables),
  };
}

function promptOffer(server: string, { name, description = '', arguments: args = [] }: Prompt): Offer {
  return { server, kind: 'prompt', name, label: name, description, traits: ['Prompt'], ...formOf(args) };
}

function formOf(args: PromptArgument[]) {
  const properties = Object.fromEntries(
    args.map(({ name, description }) => [name, { type: 'string', description }]),
  );
  const required = args.filter((argument) => argument.required).map(({ name }) => name);
  return { inputSchema: { type: 'object', properties, required }, secrets: secretsAmong(properties) };
}

export const secretsAmong = (properties: object) =>
  Object.keys(properties).filter((name) => SECRET_NAME.test(name));

const present = (traits: (string | false | undefined)[]) =>
  traits.filter((trait) => typeof trait === 'string');
