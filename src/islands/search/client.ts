import type { Findings, Request } from '../../search/searcher.ts';
import { dropSearchWorker, searchWorker } from './thread.ts';

/** Searches. It gives nothing if search could not load, and then the next call starts afresh. */
export async function find(request: Request): Promise<Findings | undefined> {
  const { worker, failure } = searchWorker();
  const { port1, port2 } = new MessageChannel();
  const reply = new Promise<Findings | undefined>((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  worker.postMessage(request, [port2]);
  const findings = await Promise.race([reply, failure]);
  port1.close();
  if (!findings) dropSearchWorker(worker);
  return findings;
}
