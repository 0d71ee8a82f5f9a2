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
    await this.remove(editor);
    const { document } = editor;
    // A fold leaves its first line in view, so each starts a line early.
    const selections = folds
      .map(({ startLine, endLine }) => new vscode.Selection(Math.max(0, startLine - 1), 0, endLine, endOf(endLine)))
      .filter((selection) => !selection.isSingleLine);
    this.folded.add(document);
    this.used.set(document, selections);
    await runOn(editor, selections, "editor.createFoldingRangeFromSelection");

    function endOf(line: number): number {
      return document.lineAt(line).text.length;
    }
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

async function runOn(editor: vscode.TextEditor, selections: vscode.Selection[], command: string): Promise<void> {
  if (selections.length && editor === vscode.window.activeTextEditor) {
    const own = editor.selections;
    editor.selections = selections;
    await vscode.commands.executeCommand(command);
    editor.selections = own;
  }
}
