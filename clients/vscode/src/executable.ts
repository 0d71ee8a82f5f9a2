import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import * as vscode from "vscode";
import which from "which";

export class MissingExecutable extends Error {}

/** `sumd.path` has machine scope, so no workspace can choose what runs. */
export async function findExecutable(): Promise<string> {
  const chosen = vscode.workspace.getConfiguration("sumd").get("path", "");
  const { PATH, UV_TOOL_BIN_DIR, XDG_BIN_HOME, PIPX_BIN_DIR } = process.env;
  // An editor that was started from a dock or a menu may not have the shell's PATH.
  const folders = [PATH, UV_TOOL_BIN_DIR, XDG_BIN_HOME, PIPX_BIN_DIR, join(homedir(), ".local", "bin")];
  const name = chosen.replace(/^~(?=[/\\])/, homedir) || "sumd";
  const found = await which(name, { path: folders.filter(Boolean).join(delimiter), nothrow: true });
  if (found) return resolve(found);
  throw new MissingExecutable(
    chosen
      ? "the setting sumd.path does not name an executable."
      : 'the sumd command was not found. Run "uv tool install ." or "pipx install ." in a clone of sumd, or set sumd.path.',
  );
}
