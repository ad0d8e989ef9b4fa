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
