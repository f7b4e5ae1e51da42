import { parseJson } from '../api/json-body.ts';
import { problemFor, STATUS } from '../api/problems.ts';
import { type Call, callerQuery, type Limits, Ready } from '../api/route.ts';
import { MATCH_ROUTES, OPEN_ROUTES } from '../api/routes.ts';
import { parse, parseSent } from '../engine/parse.ts';
import { Refusal } from '../engine/refusal.ts';
import { credentialsOf } from '../match/access.ts';
import type { MatchRegistry } from '../match/registry.ts';
import type { DeviceRequest, DeviceResponse } from '../protocol/device.ts';
import { DEVICE_ROUTES, FILE } from './routes.ts';

/** A device has one caller, who can crowd out nobody else. */
export const NO_LIMITS: Limits = { spend: () => undefined, guess: (attempt) => attempt(), admitMatch: () => undefined };

const ROUTES = [...OPEN_ROUTES, ...MATCH_ROUTES, ...DEVICE_ROUTES].map((route) => ({
  route,
  pattern: new RegExp(`^${route.path.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`),
}));

/** Answers a request as a server would. */
export async function respond(registry: MatchRegistry, request: DeviceRequest): Promise<DeviceResponse> {
  try {
    const answer = await handle(registry, request);
    return answer instanceof Ready ? { status: 200, type: answer.type, body: answer.content.bytes } : json(200, answer);
  } catch (error) {
    const problem = problemFor(error, registry.platform.report);
    return json(STATUS[problem.code], { error: problem });
  }
}

async function handle(registry: MatchRegistry, request: DeviceRequest): Promise<unknown> {
  const { method, token, body = new Uint8Array() } = request;
  const { pathname, searchParams } = new URL(request.url, 'http://device');
  const found = ROUTES.find(({ route, pattern }) => route.method === method && pattern.test(pathname));
  if (!found) throw new Refusal('not-found', 'That needs a server.');
  const { route, pattern } = found;
  const named = Object.entries(pattern.exec(pathname)?.groups ?? {});
  const query = Object.fromEntries(searchParams);
  const call: Call = {
    registry,
    limits: NO_LIMITS,
    params: Object.fromEntries(named.map(([name, text]) => [name, decodeURIComponent(text)])) as Call['params'],
    query: route.query && parse(route.query, query, 'query'),
    body:
      route.body === FILE ? body : route.body && parseSent(route.body, parseJson(body), route.bodyName ?? 'request'),
  };
  if (route.access === 'open' || route.access === 'key') return route.handle(call);
  const { code, as } = parseSent(callerQuery, query, 'query');
  const match = await registry.get(call.params.id);
  return route.handle({ ...call, match, credentials: credentialsOf(token ? [token] : [], code, as) });
}

function json(status: number, value: unknown): DeviceResponse {
  return { status, type: 'application/json', body: new TextEncoder().encode(JSON.stringify(value)) };
}
