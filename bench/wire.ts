// Just enough HTTP for a load generator that shares the server's cores. Node's own client costs several times as much.
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';

export interface Reply {
  status: number;
  body: Buffer;
}

const head = (method: string, path: string, key: string): string =>
  `${method} ${path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${key}\r\n`;

/** Opens another connection whenever all are busy, so that no request waits for an earlier one. */
export class Wire {
  private readonly idle: Socket[] = [];
  private readonly all = new Set<Socket>();

  constructor(private readonly port: number) {}

  private dial(): Socket {
    const socket = connect({ port: this.port, host: '127.0.0.1', noDelay: true });
    this.all.add(socket);
    return socket.on('close', () => this.all.delete(socket));
  }

  private take(): Socket {
    for (let socket = this.idle.pop(); socket; socket = this.idle.pop()) if (socket.writable) return socket;
    return this.dial();
  }

  call(path: string, key: string, body?: object): Promise<Reply> {
    const socket = this.take();
    const json = body ? JSON.stringify(body) : '';
    const fields = `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(json)}\r\n\r\n`;
    socket.write(head(body ? 'POST' : 'GET', path, key) + fields + json);
    return new Promise((done) => {
      let got: Buffer | undefined;
      const read = (chunk: Buffer): void => {
        got = got ? Buffer.concat([got, chunk]) : chunk;
        const start = got.indexOf('\r\n\r\n') + 4;
        const fieldsGot = got.toString('latin1', 0, start);
        if (!(got.length - start >= Number(/Content-Length: (\d+)/.exec(fieldsGot)?.[1]))) return;
        this.idle.push(socket.off('data', read));
        done({ status: Number(fieldsGot.slice(9, 12)), body: got.subarray(start) });
      };
      socket.on('data', read);
    });
  }

  async ask<Result>(path: string, key: string, body?: object): Promise<Result> {
    const reply = await this.call(path, key, body);
    if (reply.status >= 300) throw new Error(`${path}: ${reply.body.toString()}`);
    return JSON.parse(reply.body.toString()) as Result;
  }

  /** Opens a stream of events, and gives the revision of each `changed`. */
  async listen(path: string, key: string, changed: (revision: number) => void): Promise<Socket> {
    const socket = this.dial().setEncoding('latin1');
    socket.write(`${head('GET', `${path}/events`, key)}\r\n`);
    socket.on('data', (chunk: string) => {
      for (const found of chunk.matchAll(/"revision":(\d+)/g)) changed(Number(found[1]));
    });
    const [opening] = (await once(socket, 'data')) as [string];
    if (!opening.startsWith('HTTP/1.1 200')) throw new Error(opening);
    return socket;
  }

  close(): void {
    for (const socket of this.all) socket.destroy();
  }
}
