/** The outcome of reading outside input: a checked value, or a message for the reader that names the cause. */
export type Result<Value> = { ok: true; value: Value } | { ok: false; message: string };

export function success<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function failure(message: string): Result<never> {
  return { ok: false, message };
}

/** For input that is ours, where a fault should stop the build. */
export function orThrow<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

/** Runs `work`, and puts `place` in front of any error that it throws. */
export function within<Value>(place: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw new Error(`${place}: ${(error as Error).message}`, { cause: error });
  }
}
