/** Pages that anyone may open: the ways in to a server that has a passphrase. */
const WAYS_IN = /^\/(passphrase|join|move)(\/|$)/;

/**
 * Goes to ask for the passphrase, if that is what the server wants, and says whether it did.
 * @param {{code: string} | undefined} refusal
 */
export function askForPassphrase(refusal) {
  const { pathname, search, hash } = location;
  if (refusal?.code !== "passphrase_needed" || WAYS_IN.test(pathname)) return false;
  location.replace(`/passphrase?${new URLSearchParams({ next: pathname + search })}${hash}`);
  return true;
}
