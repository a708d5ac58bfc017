import {
  computeScopeUnion,
  extractWWWAuthenticateParams,
  type FetchLike,
  InsufficientScopeError,
} from '@modelcontextprotocol/client';
import type { SignIn } from '../sign-in/sign-in.ts';
import type { Stored } from '../sign-in/stored.ts';
import { fetchWithinLimits } from './limit-replies.ts';

/** The token that another process left may have run out too. */
const MOST_RENEWALS = 2;

/** `fetch` as the team's account. What a refusal says of how to sign in is kept for the admin who will. */
export async function signedFetch(signIn: SignIn, onMissingScope: () => void): Promise<FetchLike> {
  let latest = (await signIn.stored.read()).tokens?.access_token;

  return async (url, init) => {
    let token = latest;
    for (let renewals = 0; ; renewals++) {
      const response = await fetchWithinLimits(url, token ? withToken(init, token) : init);
      if (response.status !== 401 && response.status !== 403) return response;

      const { error, scope, resourceMetadataUrl } = extractWWWAuthenticateParams(response);
      const note = (changesTo: (stored: Stored) => Stored) =>
        signIn.stored.change((stored) => ({
          resourceMetadataUrl: resourceMetadataUrl?.href ?? stored.resourceMetadataUrl,
          ...changesTo(stored),
        }));
      if (error === 'insufficient_scope') {
        await response.body?.cancel();
        await note(({ missingScope }) => ({ missingScope: computeScopeUnion(missingScope, scope) }));
        onMissingScope();
        throw new InsufficientScopeError({ requiredScope: scope });
      }
      if (response.status === 403) return response;

      token = renewals < MOST_RENEWALS ? await signIn.renew(token) : undefined;
      if (!token) {
        await note(() => ({ scope }));
        return response;
      }
      latest = token;
      await response.body?.cancel();
    }
  };
}

function withToken(init: RequestInit | undefined, token: string): RequestInit {
  const headers = new Headers(init?.headers);
  headers.set('Authorization', `Bearer ${token}`);
  return { ...init, headers };
}
