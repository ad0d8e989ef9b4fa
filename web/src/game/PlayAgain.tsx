import { engine } from '../api/engine';
import { gameHash } from '../route';
import { Problem } from '../ui/Problem';
import { useErrand } from '../ui/useErrand';

export function PlayAgain({ id }: { id: string }) {
  const { run, problem } = useErrand();
  const begin = async () => {
    location.hash = gameHash((await engine.again(id)).id);
  };
  return (
    <>
      <button class="button primary" onClick={() => run(begin)}>
        Play again
      </button>
      <Problem words={problem} />
    </>
  );
}
