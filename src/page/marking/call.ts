import type { Api } from './protocol.js';

/** The page's own address holds the token, so a relative one does too. */
export async function call<Name extends keyof Api>(
  name: Name,
  request: Parameters<Api[Name]>[0],
): Promise<ReturnType<Api[Name]>> {
  const response = await fetch(name, { method: 'POST', body: JSON.stringify(request) }).catch(
    () => {
      throw new Error(
        'The review command is not answering. If it has stopped, start it again and open its new address.',
      );
    },
  );
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as ReturnType<Api[Name]>;
}

export const reasonOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
