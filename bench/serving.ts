// Running the real server, and timing what it is asked.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';

const program = process.env.LEEWARD_BINARY ?? 'build/leeward';
const agent = new Agent({ keepAlive: true });

export interface Server {
  child: ChildProcess;
  url: string;
}

export async function start(data: string): Promise<Server> {
  const options = ['serve', '--port', '0', '--no-open', '--json', '--data', data];
  const child = spawn(program, options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [line] = (await once(child.stdout, 'data')) as [Buffer];
  return { child, url: (JSON.parse(line.toString()) as { url: string }).url };
}

export async function stop({ child }: Server): Promise<void> {
  child.kill();
  await once(child, 'exit');
}

export function call(server: Server, path: string, body?: object): Promise<string> {
  return new Promise((done, fail) => {
    const options = { agent, method: body ? 'POST' : 'GET', headers: { 'Content-Type': 'application/json' } };
    request(server.url + path, options, (response) => {
      const chunks: Buffer[] = [];
      response.on('data', (chunk: Buffer) => chunks.push(chunk));
      response.on('end', () => {
        const text = Buffer.concat(chunks).toString();
        if ((response.statusCode ?? 500) < 300) done(text);
        else fail(new Error(`${path}: ${text}`));
      });
    })
      .on('error', fail)
      .end(body && JSON.stringify(body));
  });
}

export async function timed<Result>(times: number[], work: () => Promise<Result>): Promise<Result> {
  const began = performance.now();
  const result = await work();
  times.push(performance.now() - began);
  return result;
}

export function report(what: string, times: number[]): void {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (share: number): string => (sorted[Math.floor(share * (sorted.length - 1))] ?? NaN).toFixed(1);
  console.log(`${what}: median ${at(0.5)} ms, 99th centile ${at(0.99)} ms, worst ${at(1)} ms, of ${times.length}`);
}

export function peakMemory({ child }: Server): string {
  const kilobytes = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${String(child.pid)}/status`, 'utf8'))?.[1];
  return `${(Number(kilobytes) / 1024).toFixed(1)} MB`;
}

/** Beside the build and not in a temporary folder, which may be in memory and hide the cost of the disk. */
export function scratchFolder(): string {
  mkdirSync('build', { recursive: true });
  return mkdtempSync('build/bench-');
}

export function clearUp(scratch: string): void {
  agent.destroy();
  rmSync(scratch, { recursive: true });
}
