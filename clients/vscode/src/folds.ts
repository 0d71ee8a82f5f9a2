import * as vscode from "vscode";
import type { Fold } from "./protocol";

/**
 * Folds the rest away with manual folding ranges, since a provider's may not cross those of the headings.
 * The commands for them work on the active editor's selections.
 */
export class Folds {
  private readonly folded = new WeakSet<vscode.TextDocument>();
  /** The lines that may still hold a range of ours, open or closed. */
  private readonly used = new WeakMap<vscode.TextDocument, vscode.Selection[]>();

  has(document: vscode.TextDocument): boolean {
    return this.folded.has(document);
  }

  async fold(editor: vscode.TextEditor, folds: Fold[]): Promise<void> {
    void this.remove(editor);
    const { document } = editor;
    // A fold leaves its first line in view, so each starts a line early.
    const selections = folds
      .map(({ startLine, endLine }) => [Math.max(0, startLine - 1), document.lineAt(endLine).range.end] as const)
      .map(([line, end]) => new vscode.Selection(new vscode.Position(line, 0), end))
      .filter((selection) => !selection.isSingleLine);
    this.folded.add(document);
    this.used.set(document, selections);
    await runOn(editor, selections, "editor.createFoldingRangeFromSelection");
  }

  async remove(editor: vscode.TextEditor): Promise<void> {
    const selections = this.used.get(editor.document) ?? [];
    this.folded.delete(editor.document);
    this.used.delete(editor.document);
    await runOn(editor, selections, "editor.removeManualFoldingRanges");
  }

  /** For while the user types, when the selections must not move. */
  async open(document: vscode.TextDocument): Promise<void> {
    if (this.folded.delete(document) && vscode.window.activeTextEditor?.document === document) {
      await vscode.commands.executeCommand("editor.unfoldAll");
    }
  }
}

let lastRun: Promise<unknown> = Promise.resolve();

/** One at a time, or one would take another's selections for the user's own. */
function runOn(editor: vscode.TextEditor, selections: vscode.Selection[], command: string): Promise<unknown> {
  async function run(): Promise<void> {
    if (selections.length && editor === vscode.window.activeTextEditor) {
      const own = editor.selections;
      editor.selections = selections;
      await vscode.commands.executeCommand(command);
      editor.selections = own;
    }
  }
  return (lastRun = lastRun.then(run, run));
}
