/** The page's side of the worker. Reading and judging happen there, so typing never waits. */
import type { AssignmentSpec } from '../../assignment/spec.js';
import type { Reply, Request, Services } from './worker.js';

interface Job {
  readonly request: Request;
  readonly settle: (reply: Reply) => void;
}

/** `packed` is the worker's script, deflated and in base 64. */
async function startWorker(packed: string): Promise<Worker> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  const script = new Blob([await new Response(inflated).text()], { type: 'text/javascript' });
  return new Worker(URL.createObjectURL(script));
}

export class Grader {
  private worker?: Worker;
  /** By topic. A newer request takes the place of one that has not started, which never settles. */
  private readonly waiting = new Map<string, Job>();
  private running?: Job;

  /** Requests may be made at once. They wait until this is done. */
  async start(packed: string, spec: AssignmentSpec, onFailure: () => void): Promise<void> {
    this.worker = await startWorker(packed);
    this.worker.onerror = onFailure;
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.running?.settle(data);
      this.running = undefined;
      this.startNext();
    };
    this.worker.postMessage(spec);
    this.startNext();
  }

  ask<Name extends keyof Services>(
    topic: string,
    name: Name,
    ...args: Parameters<Services[Name]>
  ): Promise<ReturnType<Services[Name]>> {
    return new Promise((resolve, reject) => {
      const settle = (reply: Reply) =>
        'failure' in reply
          ? reject(new Error(reply.failure))
          : resolve(reply.value as ReturnType<Services[Name]>);
      this.waiting.set(`${name} ${topic}`, { request: { name, args }, settle });
      this.startNext();
    });
  }

  private startNext(): void {
    const [next] = this.waiting;
    if (!this.worker || this.running || !next) return;
    this.waiting.delete(next[0]);
    this.running = next[1];
    this.worker.postMessage(this.running.request);
  }
}
