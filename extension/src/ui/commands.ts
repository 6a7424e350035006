// A command to paste into a new terminal: PowerShell on Windows, a POSIX shell elsewhere.

import identity from "../../identity.json" with { type: "json" };

/**
 * Lets a copy of the extension with another id, such as a browser's store gives it, start the host.
 * Null for the ids that every `install` allows. A host that refuses us cannot say where it is, so
 * this names the usual place.
 */
export function allowingCommand(id: string, userAgent: string): string | null {
  if (id === identity.chromiumId || id === identity.firefoxId) return null;
  const program = userAgent.includes("Windows")
    ? '& "$env:LOCALAPPDATA\\mayutsuba\\bin\\mayutsuba.exe"'
    : userAgent.includes("Macintosh")
      ? '"$HOME/Library/Application Support/mayutsuba/bin/mayutsuba"'
      : `"\${XDG_DATA_HOME:-$HOME/.local/share}/mayutsuba/bin/mayutsuba"`;
  return `${program} install --extension-id '${id}'`;
}
