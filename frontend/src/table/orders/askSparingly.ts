/**
 * Puts a costly question one at a time, and again only once its `inputs` have changed. A question
 * that a newer one overtakes while it waits is never put, and gets the newer one's answer.
 */
export function askSparingly<T>(ask: () => Promise<T>): (inputs: readonly unknown[]) => Promise<T> {
  let last: { inputs: readonly unknown[]; answer: Promise<T> } | undefined;
  let waiting = false;
  return (inputs) => {
    if (last && (waiting || last.inputs.every((each, index) => each === inputs[index]))) {
      last.inputs = inputs;
      return last.answer;
    }
    waiting = true;
    const answer = Promise.allSettled([last?.answer]).then(() => {
      waiting = false;
      return ask();
    });
    answer.catch(() => {
      if (last?.answer === answer) last = undefined;
    });
    last = { inputs, answer };
    return answer;
  };
}
