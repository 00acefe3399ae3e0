import { ApiError, get, messageOf } from "../shell/api.js";
import { useEffect, useState } from "../shell/ui.js";

const RETRY_MS = 3000;

/**
 * Fetches `path`, and again for as long as the answer may still change. While the server is away,
 * the last answer stays beside the error.
 * @template T
 * @param {string} path
 * @param {(data: T) => number | false} pause How many milliseconds until the next asking, if any.
 * @returns {{data?: T, error?: string}}
 */
export function usePolled(path, pause) {
  const [result, setResult] = useState({ path });

  useEffect(() => {
    let wanted = true;
    let timer = 0;

    /** @param {object} news @param {number | false} wait */
    function adopt(news, wait) {
      if (!wanted) return;
      setResult((before) => ({ ...(before.path === path && before), ...news, path }));
      if (wait) timer = setTimeout(ask, wait);
    }
    const ask = () =>
      get(path).then(
        (data) => adopt({ data, error: undefined }, pause(data)),
        (error) =>
          adopt(
            { error: messageOf(error) },
            error instanceof ApiError && error.passing && RETRY_MS,
          ),
      );

    ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path]);

  return result.path === path ? /** @type {object} */ (result) : {};
}
