/** The engine understood the request and said no, in words fit to show. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }

  get gameMovedOn(): boolean {
    return this.status === 409;
  }

  get wantsKey(): boolean {
    return this.status === 401;
  }

  /** Nothing was changed, and the same request may succeed in a moment. */
  get willPass(): boolean {
    return this.status === 429 || this.status === 503;
  }
}

export class Unreachable extends Error {
  constructor() {
    super('Leeward is not answering. Check that it is still running.');
  }
}

export function inPlainWords(failure: unknown): string {
  if (!(failure instanceof Refusal || failure instanceof Unreachable)) return 'Something went wrong. Please try again.';
  const { message } = failure;
  const opensWithFileName = /^\S+\.\w+:/.test(message);
  const words = opensWithFileName ? message : message.charAt(0).toUpperCase() + message.slice(1);
  return /[.?!]$/.test(words) ? words : `${words}.`;
}
