import './Opening.css';
import { startHash } from '../route';
import { Problem } from '../ui/Problem';

/** Stands in for a game that is still on its way, or cannot be had. */
export function Opening({ words, problem }: { words: string; problem: string | null }) {
  return (
    <main class={problem ? 'notice paper' : 'notice paper waiting'}>
      <h1>{problem ? 'This game cannot be opened' : words}</h1>
      <Problem words={problem} />
      <a class="button" href={startHash}>
        Back to the start page
      </a>
    </main>
  );
}
